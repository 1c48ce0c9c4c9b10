import { only } from '../../domain/only';
import type { Amount } from '../../maths/moves/units';
import { numberOf, pattern } from '../../maths/read/pattern';
import { unitNamed } from '../../maths/read/units';
import { problem } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import { askingPart } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { MARK_WORDS } from './marks';

const AMOUNT = pattern('# ?(?:th )?(?:of an? )?~', 'g');
const ONE_UNIT = pattern('\\b(?:in|of) (?:an?|one) ~', 'g');
const BARE_UNIT = pattern("(?<![\\w'^])~", 'g');
const ASKS_IN_UNIT = pattern(
  '^(?:(?:what is|how \\w+ is|write|give) (?:this|that|it) in|convert (?:this|that|it|the (?:length|height|width|weight|mass|distance|time)) (?:in)?to) ~\\W*$',
);
const TWO_PARTS = pattern('~ (?:and )?\\d');

export function amountsIn(text: string): (Amount & { text: string })[] {
  return [...text.matchAll(AMOUNT)].map(([written, number, unit = '']) => ({
    number: numberOf(number),
    unit: unitNamed(unit) ?? giveUp(),
    text: written,
  }));
}

export const UNIT_CONVERSIONS: Topic = {
  mentions: /\bsame as|=|how (?:many|long)|\bin(?:to)?\b|convert|change|equal/i,
  knows: vocabulary(
    `convert change express same equal equivalent complete statement gap fill make ${MARK_WORDS}`,
  ),

  read({ text: given }) {
    if (given.length > 200) return null;
    const text = given.replace(ONE_UNIT, (all, unit: string) =>
      all.startsWith('in') ? `in 1 ${unit}` : all,
    );
    const found = amountsIn(text);
    const [first, second] = found;
    if (!first || found.length > 2) return null;

    const rest = text.replace(AMOUNT, ' ');
    const [, asked] =
      ASKS_IN_UNIT.exec(rest.split(/(?<=\.) /).at(-1) ?? '') ??
      ASKS_IN_UNIT.exec(askingPart(rest)) ??
      [];
    const to = unitNamed(asked ?? only(rest.match(BARE_UNIT) ?? []) ?? '');
    if (!to || found.some(({ unit }) => unit.measure !== to.measure)) return null;
    if (found.every(({ unit }) => unit.symbol === to.symbol)) return null;
    // Two amounts must be the two parts of one: 5 kg and 7 g.
    if (second && (first.unit.size.compare(second.unit.size) <= 0 || !TWO_PARTS.test(text)))
      return null;

    const amounts = found.map(({ number, unit }) => ({ number, unit }));
    return {
      task: problem('convert-units', { amounts, to }, { unit: to }),
      used: [...found.map((amount) => amount.text), text === given ? '' : 'one'],
      knows:
        asked &&
        'length height width weight mass distance time long tall high wide far heavy weigh hold contain last take measure',
    };
  },
};
