import { isExpr, type Expr } from '../../maths/notation/tree';
import { readMaths } from '../../maths/read/read-maths';
import type { ReadingContext } from '../../maths/read/reading-context';
import { readUnit } from '../../maths/read/units';
import type { SideMove } from '../../methods/algebra-errors/both-sides';

/** A line cut into its maths and what was written beside it. Either may be empty. */
export interface NotedLine {
  maths: string;
  note: string;
}

const VERBS =
  `add(?:ed|ing)?|subtract\\w*|take|taking|took|minus|plus|times\\w*|multipl\\w+|divid\\w+|halve\\w*
  |double\\w*|expand\\w*|collect\\w*|combin\\w+|simplif\\w+|factor\\w*|mov\\w+|swap\\w*|flip\\w*|revers\\w+
  |squar\\w+|root|cancel\\w*|cross|rearrang\\w+|distribut\\w+|complet\\w+|clear\\w*|remov\\w+|round\\w*
  |solve|use|using|bring|get|isolat\\w+|substitut\\w+|check\\w*|reject\\w*|since|because|do|then|now
  |next|first`.replace(/\s/g, '');
const OPERAND = String.raw`\(?-?[\d.,/]*[a-z]?\)?`;
const MOVE_IN_SYMBOLS = String.raw`[-+−×÷*/:x]\s*${OPERAND}\s+(?:from|to|on|both|each)\b`;
const ACCURACY = String.raw`(?:(?:correct )?to )?\d\s*(?:d\.?p|s\.?f|decimal place|sig)|to the nearest`;
const NOTE_START = new RegExp(
  String.raw`(?:^|[\s,;]+|\s[-–—]\s)(?=(?:I |we )?(?:${VERBS})\b|${MOVE_IN_SYMBOLS}|${ACCURACY})`,
  'i',
);
const SEPARATOR = /\s*(?:(?<!\|.*)\|+(?=[^|]*$)|\/\/|#|←|<--)\s*/;
// Brackets hold a note when they hold a word, an accuracy, or a move that is not a sum.
const BRACKETED =
  /\s*[([]((?:[×÷*/]|\d\s*(?:d\.?p|s\.?f)|(?=[^()[\]]*(?<![\\a-z])[a-z]{3,}[\s)\]]))[^()[\]=]*)[)\]]$/i;
const SET_APART = /(?:\s{2,}|\t)[([]?([-+−×÷*/]\s?[\d.]*[a-z]?)[)\]]?$/i;
const UNDER_BOTH_SIDES = /^([-+−×÷*/]\s?\S+)\s+\1$|^[×÷*/]\s?\S+$/;
const LEAD_IN =
  /^(?:(?:or|either)\b|(?:solve(?: for [a-z]\b)?|simplify|expand(?: and simplify)?|factori[sz]e|work out|calculate|check)\b(?=[\s,:]*(?:[^a-z\s]|[a-z]\b))(?=.*[-+=<>≤≥(×÷*/^]))[\s,:]*/i;
// In "divide by 2 x = 4" there is no telling where the note ends.
const MOVE_WITH_NUMBER =
  /^(?:I |we )?(?:add|subtract|tak|took|minus|plus|times|multipl|divid)\w*(?: away)?(?: (?:both|each) sides?)?(?: by)? -?\d[^:=]*=/i;
const CROSS = /\s*([✗✘])$/;

/** In `2x = 8 (-4)`, the bracket may be a note or a factor. This gives the line without it. */
export function withoutDoubtfulNote(maths: string): string {
  return maths.replace(/(?<=\w)\s+\([-+−]\s?[\d.]*[a-z]?\)$/i, '');
}

export function splitNote(text: string): NotedLine {
  const line = text.trim().replace(LEAD_IN, '');
  if (UNDER_BOTH_SIDES.test(line)) return { maths: '', note: line };

  const found = [CROSS, SEPARATOR, BRACKETED].map((pattern) => pattern.exec(line));
  found.push(noteInWords(line));
  // Wide spacing sets a note apart only if the line is not widely spaced throughout.
  const apart = /=/.test(line) && line.split(/\s{2,}|\t/).length === 2 && SET_APART.exec(line);
  const [first] = [...found, apart]
    .filter((it) => !!it)
    .filter((it) => !readUnit(it[1] ?? ''))
    .sort((a, b) => a.index - b.index);
  if (!first) return { maths: line, note: '' };

  const maths = line.slice(0, first.index).trim();
  const note = first[1] ?? line.slice(first.index + first[0].length);
  // "Subtract 4: 2x = 8" has its note in front.
  const [, before, after] = (maths === '' && /^([^=]+?)(?::|, )(.*[=<>≤≥].*)$/.exec(note)) || [];
  return before && after ? { maths: after.trim(), note: before } : { maths, note: note.trim() };
}

/** A verb starts a note, unless it is part of a label ("Now 2x = 8") or of a unit ("square cm"). */
function noteInWords(line: string): RegExpExecArray | null {
  const found = NOTE_START.exec(line);
  if (!found) return null;
  const [before, after] = [line.slice(0, found.index), line.slice(found.index).trim()];
  if (readUnit(after)) return null;
  if (!/[=≈<>≤≥]/.test(after) || /[=≈<>≤≥]/.test(before)) return found;
  return before === '' && (MOVE_WITH_NUMBER.test(after) || /^[^=]*:/.test(after)) ? found : null;
}

const OPERATORS: [RegExp, SideMove['operator']][] = [
  [/^(?:÷|\/|:|divid\w+)/, '÷'],
  [/^(?:×|\*|x(?=\s?\d)|times\w*|multipl\w+)/, '×'],
  [/^(?:[-−]|subtract\w*|minus|t(?:ake|aking|ook)(?: away)?)/, '-'],
  [/^(?:\+|add\w*|plus)/, '+'],
];

/** The move on both sides that a note names, if it names one. */
export function moveInNote(note: string, context: ReadingContext): SideMove | null {
  const text = note
    .toLowerCase()
    .replace(/\b(?:both|each) sides?\b|\b(?:by|from|to|on|through)\b/g, ' ')
    .trim();
  const [pattern, operator] = OPERATORS.find(([candidate]) => candidate.test(text)) ?? [];
  const [word] = pattern ? text.replace(pattern, '').trim().split(/\s+/) : [];
  const operand = word ? readOperand(word, context) : null;
  return operator && operand ? { operator, operand } : null;
}

export function readOperand(text: string, context: ReadingContext): Expr | null {
  const read = readMaths(text, context);
  const line = read.kind === 'read' ? read.readings[0] : null;
  return line && isExpr(line) ? line : null;
}
