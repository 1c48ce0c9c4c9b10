// Several values, each with any label: what lists, sets, shares and named values are made of.
import { letter, list, phrase, relation } from '../notation/build';
import { isExpr, type Line, type List } from '../notation/tree';
import { isUnknown } from '../notation/walk';
import { printAnswer } from '../print/print-answer';
import { FRAC } from '../read/latex';
import { readAmount } from './amount';
import { says, type Answer, type Asked, type Item } from './kind';
import { afterWorking } from './unwrap';

export interface Items extends Answer {
  items: Item[];
}

const MOST_ITEMS = 60;
const BETWEEN = String.raw`\s*(?:[;\n&]|,\s|\b(?:and|or|by|when)\b)[\s,]*(?:(?:and|or)\b\s*)?|(?<=[^\s=+-])(?:\s+/)?\s+(?=[a-z]\d?\s*=)|(?<=\})\s+(?=${FRAC})|,(?=\D)|(?<=\D),`;
/** A comma with no space may be inside a number, and so may a space. */
const TIGHTER = [
  '',
  '|,',
  String.raw`|(?<=\d) (?=(?:[a-z]{2,} ?(?:[=:]|gets? |has |is )?|[a-z]:) ?[-£$]?\d)`,
  String.raw`|,| (?=[-£$]?\d)`,
];
const SEPARATORS = TIGHTER.map((more) => new RegExp(`(?:${BETWEEN}${more})(?![^()]*\\))`, 'i'));
/** Factors are often listed in pairs: `1 × 6, 2 × 3`. */
const FACTOR_PAIR = /(?<=^\d+) ?[x×*] ?(?=\d+$)/i;
const LABEL =
  /^(?:the )?([a-z][a-z']*(?: [a-z]+){0,3}?)\d?\s*(?:[=≈:]|\s(?:-|is|are|gets?|has|receives?)\s|\s(?=[-£$€]?\d))\s*(.+)$/i;
const LABEL_AFTER = /^(.*\d\S*) (?:for |to )?([a-z]{2,})(?: [a-z]+)?$/i;

/** The values in a list. Where commas could part it in several ways, the expected length decides. */
export function readItems(text: string, asked: Asked, like?: Items): Item[] | undefined {
  const bare = inSingleLetters(text, like).replace(/,?\s*(?<!\.\d+)…$/, '');
  const isFactors = like !== undefined && like.items.length > 2 && says(asked, /\bfactors of\b/i);
  const inFactors = (piece: string) => (isFactors ? piece.split(FACTOR_PAIR) : piece);
  const ways: Item[][] = [];
  const hasOnlyTightCommas = /^[-\d.,]+$/.test(bare) && !/\d{3}/.test(bare);
  for (const separator of SEPARATORS.slice(hasOnlyTightCommas ? 1 : 0)) {
    const pieces = bare.split(separator).flatMap(withBothSigns).flatMap(inFactors);
    if (pieces.length > MOST_ITEMS) break;
    const items = pieces.map((piece) => readItem(piece.trim(), asked, like));
    if (!items.every((item) => item !== undefined)) continue;
    // Words and numbers together are a sentence.
    if (new Set(items.map(({ line }) => line.kind === 'phrase')).size > 1) continue;
    if (items.length === like?.items.length) return withSharedUnit(items);
    ways.push(items);
  }
  const items = ways.find((way) => way.length > 1) ?? ways[0];
  return items && withSharedUnit(items);
}

/** "AD" and "A + D" both pick two of the lettered things. */
function inSingleLetters(text: string, like?: Items): string {
  const areLettered = like?.items.every(
    ({ line }) => line.kind === 'phrase' && line.meaning.length === 1,
  );
  const isRun = areLettered && /^[A-Z](?:[ +]*[A-Z])+$/.test(text);
  return isRun ? [...text.replace(/[ +]/g, '')].join(', ') : text;
}

function withBothSigns(piece: string): string[] {
  return piece.includes('±') ? ['+', '-'].map((sign) => piece.replaceAll('±', sign)) : [piece];
}

function readItem(text: string, asked: Asked, like?: Items): Item | undefined {
  const inOneNumber = { ...asked, groupsThousands: true };
  const read = (value = '') => {
    if (/[a-z]{2}.*=/i.test(value)) return undefined;
    return readAmount(afterWorking(value), inOneNumber, like?.items[0]?.unit)[0];
  };
  const plain = text.includes('=') ? undefined : read(text);
  if (plain) return plain;

  const [, name, value] = LABEL.exec(text) ?? [];
  const labelled = name && read(value);
  if (labelled) return { ...labelled, name };
  const [, before, after] = /^([^=]+)=\s*([a-z])$/i.exec(text) ?? LABEL_AFTER.exec(text) ?? [];
  const labelledAfter = after && !before?.includes('=') && read(before);
  if (labelledAfter) return { ...labelledAfter, name: after };

  const mayBeWord = like?.items.some(({ line }) => line.kind === 'phrase') ?? true;
  return mayBeWord && /^[a-z][a-z0-9]*$/i.test(text) ? { line: phrase(text) } : undefined;
}

/** The last unit in "3, 4 and 5 cm" is for them all. */
function withSharedUnit(items: Item[]): Item[] {
  const [unit, another] = items.flatMap((item) => item.unit ?? []);
  return unit && !another ? items.map((item) => ({ ...item, unit })) : items;
}

export function asItems(items: Item[], joiner: List['joiner'] = ','): Items {
  return { line: list(items.map(shown), joiner), items };
}

function shown({ line, unit, name }: Item): Line {
  if (!unit && name?.length === 1 && isExpr(line)) return relation(letter(name), '=', line);
  if (!unit && !name) return line;
  return phrase((name ? `${name} = ` : '') + printAnswer({ line, unit }));
}

/** The values in one of the engine's results: `3`, `x = 3 or x = -3`, `15 : 25`. */
export function itemsOf(line: Line): Items | undefined {
  if (isExpr(line)) return { line, items: [{ line }] };
  if (line.kind === 'ratio') return { line, items: line.parts.map((part) => ({ line: part })) };
  if (line.kind === 'list') {
    const items = line.items.map((item) => itemsOf(item)?.items);
    return items.every((item) => item !== undefined) ? { line, items: items.flat() } : undefined;
  }
  if (line.kind !== 'relation' || line.signs.some((sign) => sign !== '=')) return undefined;
  const name = line.sides.find(isUnknown);
  const value = line.sides.findLast((side) => side !== name);
  return name && value && { line, items: [{ line: value, name: name.name }] };
}

/** The reader for a kind that is just a list. */
export function readList(text: string, asked: Asked, like?: Items): Items[] {
  const items = readItems(text, asked, like);
  return items ? [asItems(items)] : [];
}
