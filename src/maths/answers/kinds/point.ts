import { phrase } from '../../notation/build';
import { print } from '../../print/print';
import { compareAmounts } from '../compare-amounts';
import { readItems } from '../items';
import { inAnyOrder, inOrder, type Answer, type Asked, type Item, type Kind } from '../kind';

interface Points extends Answer {
  points: Item[][];
}

const MOST_POINTS = 20;
const BRACKETED = /[([<]((?:[^()[\]<>]|\([^()]*\))+)[)\]>]/g;
const AROUND_POINTS = /^(?:[\s,;{}=]|and|or|\b[a-z]{1,2}'?(?![a-z]))*$/i;
const JOURNEY =
  /(?:([\d.]+) (?:(?:units?|squares?) )?(?:to the )?)?(left|right|across|up|down)(?: ([\d.]+))?/gi;

/** A point, a vector or several points: `(1/2, 4)`, `<3, -2>`, `x = 3, y = 7`, `5 left and 3 up`. */
export const POINT: Kind<Points> = {
  name: 'a point or a vector',

  read(text, asked, like) {
    const size = like?.points[0]?.length ?? 2;
    const rest = text.replace(/^\(x, ?y\) ?=/, '');
    const inBrackets = [...rest.matchAll(BRACKETED)].map(([, inside = '']) => inside);
    const isBracketed = inBrackets.length > 0 && AROUND_POINTS.test(rest.replace(BRACKETED, ' '));
    const texts = isBracketed ? inBrackets : [asJourney(text) ?? asComponents(text) ?? text];

    if (texts.length > MOST_POINTS) return [];
    const points = texts.map((one) => readPoint(one.trim(), size, asked));
    if (!points.every((point) => point !== undefined)) return [];
    const shown = points.map((point) => `(${point.map(({ line }) => print(line)).join(', ')})`);
    return [{ line: phrase(shown.join(' and ')), points }];
  },

  compare(given, expected, asked) {
    return inAnyOrder(given.points, expected.points, (one, other) => {
      return inOrder(one, other, (a, b) => compareAmounts(a, b, asked));
    });
  },
};

function readPoint(text: string, size: number, asked: Asked): Item[] | undefined {
  const zero: Item = { line: { kind: 'letter', name: '' } };
  const items = readItems(text, asked, { ...zero, items: Array<Item>(size).fill(zero) });
  if (!items || items.length < 2 || items.length > 3) return undefined;
  if (items.some(({ name = 'x' }) => !/^[xyz]$/i.test(name))) return undefined;
  return items.toSorted((a, b) => (a.name && b.name ? a.name.localeCompare(b.name) : 0));
}

function asJourney(text: string): string | undefined {
  const moves = { across: '0', upward: '0' };
  const tidy = text.replace(/(left|right|up|down) (?=[\d.]+ (?:left|right|up|down)$)/i, '$1, ');
  const rest = tidy.replace(JOURNEY, (all, before = '', way: string, after = '') => {
    const step = (/left|down/i.test(way) ? '-' : '') + String(before || after);
    moves[/left|right|across/i.test(way) ? 'across' : 'upward'] = step;
    return before && after ? all : '';
  });
  return rest === tidy || /\d/.test(rest) ? undefined : `${moves.across}; ${moves.upward}`;
}

/** `3i - 2j` */
function asComponents(text: string): string | undefined {
  const [all, x, y] = /^(-?[\d./]*)i([-+][\d./]*)j$/.exec(text.replace(/\s/g, '')) ?? [];
  return all && [x, y].map((part = '') => (/\d/.test(part) ? part : `${part}1`)).join('; ');
}
