import { only } from '../../domain/only';
import { maths } from '../../maths/notation/template';
import { numberOf, pattern } from '../../maths/read/pattern';
import { unitNamed } from '../../maths/read/units';
import { calculating } from '../../maths/task/goal';
import { problem, type Task } from '../../maths/task/task';
import { askingPart } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { IN_DEGREES } from './angles';

const SIDES: Record<string, bigint> = {
  triangle: 3n,
  quadrilateral: 4n,
  pentagon: 5n,
  hexagon: 6n,
  heptagon: 7n,
  octagon: 8n,
  nonagon: 9n,
  decagon: 10n,
  dodecagon: 12n,
};
const NAMED = new RegExp(`\\b(?:${Object.keys(SIDES).join('|')})\\b`, 'g');
const COUNTED = pattern('(\\d{1,4})[- ]sided|with (\\d{1,4}) sides');

const PERIMETER = pattern('(?:total )?perimeter (?:of|is) # ?~');
const TURNS = pattern(
  '^how many degrees (?:are (?:there )?)?in # (?:of a )?(?:full |whole )?turns?\\W*$',
);

const WANTS_SUM = /interior angles .{0,30}add up to|(?:sum|total) of (?:all )?the interior angles/i;

export const POLYGONS: Topic = {
  mentions: /(?:in|ex)terior|regular|turn/i,
  knows: vocabulary('polygon side regular equilateral size shape'),

  read({ text, all }) {
    const [whole, turns] = TURNS.exec(text) ?? [];
    if (turns) {
      return {
        task: { ...calculating(maths`${numberOf(turns)} × 360`), ...IN_DEGREES },
        used: [whole],
      };
    }

    const [counted, ...counts] = COUNTED.exec(all) ?? [];
    const name = only([...new Set(all.toLowerCase().match(NAMED))]);
    const sides = counted ? BigInt(counts.find(Boolean) ?? 0) : name && SIDES[name];
    if (!sides || sides < 3n) return null;
    const isRegular = /\bregular|equilateral/i.test(all);
    const asking = (task: Task, ...used: (string | undefined)[]) => ({
      task,
      used: [counted, ...used],
      knows: name,
    });

    const [given, perimeter, unit = ''] = PERIMETER.exec(text) ?? [];
    const [oneSide] = /length of (?:each|one|a) (?:of (?:its|the) )?side/i.exec(text) ?? [];
    if (perimeter && isRegular && oneSide) {
      const sharing = { perimeter: numberOf(perimeter).expr, sides };
      return asking(problem('share-sides', sharing, { unit: unitNamed(unit) }), given, oneSide);
    }
    if (!/^(?:what|find|calculate|work out)/i.test(askingPart(text))) return null;
    if (WANTS_SUM.test(text)) {
      const task = problem('interior-angles', { sides, each: false }, IN_DEGREES);
      return asking(task, 'sum total all interior angles add up');
    }
    const [oneAngle, kind] = /(?:each|one|an|the) (in|ex)terior angle\b/i.exec(text) ?? [];
    if (!isRegular || !kind) return null;
    return kind.toLowerCase() === 'in'
      ? asking(problem('interior-angles', { sides, each: true }, IN_DEGREES), oneAngle)
      : asking(problem('exterior-angle', { sides }, IN_DEGREES), oneAngle);
  },
};
