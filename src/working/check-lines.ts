import type { ReadingSettings } from '../domain/attempt';
import type { CheckedLine, Working } from '../domain/working';
import { isExpr, type Line } from '../maths/notation/tree';
import { hasLetters, lettersIn } from '../maths/notation/walk';
import { print } from '../maths/print/print';
import { unlessStuck } from '../maths/unworkable';
import { isEquivalent, isRounded } from './solve/follows';
import { judgeStep, type Judgement, type Position } from './judge/judge-step';
import { piecesOf } from './explain/mark-term';
import { readLines, type ReadLine } from './read/read-lines';
import { looksSimultaneous } from './judge/simultaneous';
import {
  isEquality,
  isSolved,
  isStatement,
  ownStages,
  stagesOf,
  type Stages,
} from './solve/stages';

/** How one reading of a line fares. */
interface Outcome extends Judgement {
  line: Line;
  role?: 'start' | 'aside';
}

const MOST_READINGS_KEPT = 4;
const RANKS = { unhelpful: 1, incorrect: 2 };

/** A verdict on every line, each judged against the last readable line before it. */
export function checkLines(working: Working, settings: ReadingSettings): CheckedLine[] {
  const lines = readLines(working, settings);
  const isSystem = looksSimultaneous(lines.flatMap(({ readings }) => readings.slice(0, 1)));
  let positions: Position[] = [];

  return lines.map((read, index): CheckedLine => {
    const plain = {
      readAs: read.text,
      pieces: [],
      findings: [],
      ...(read.note && { note: read.note }),
    };
    const from = positions[0] && { from: print(positions[0].line) };
    const unreadable = (message?: string): CheckedLine => {
      return { verdict: 'unreadable', role: from ? 'step' : 'start', ...plain, ...from, message };
    };
    if (read.text === '') return { verdict: read.note ? 'sound' : 'blank', role: 'note', ...plain };
    if (read.readings.length === 0) return unreadable(read.reason);
    if (isSystem) return unreadable('I cannot follow simultaneous equations.');

    const later = lines.slice(index + 1).filter(({ readings }) => readings.length > 0);
    const outcomes = read.readings.flatMap((reading) => {
      if (positions.length === 0) return start(reading, read, later) ?? [];
      return positions.flatMap((position) => advance(position, reading, read, later) ?? []);
    });
    const [best] = outcomes.sort((a, b) => rankOf(a) - rankOf(b));
    if (!best) return unreadable(whyNotComparable(positions[0]?.line));

    // Text with two readings gets the benefit of the doubt, on this line and on the next.
    const alive = outcomes.filter((outcome) => rankOf(outcome) === rankOf(best));
    positions = alive.slice(0, MOST_READINGS_KEPT).map(({ position }) => position);
    const role = best.role ?? 'step';
    return { verdict: 'sound', role, ...plain, ...from, ...shown(best, read) };
  });
}

function rankOf({ fault }: Outcome): number {
  return fault ? RANKS[fault.verdict] : 0;
}

function shown({ line, fault }: Outcome, { continues }: ReadLine): Partial<CheckedLine> {
  const lead = continues ? '=' : '';
  const readAs = `${lead} ${print(line)}`.trim();
  if (!fault) return { readAs, pieces: piecesOf(line, [], lead) };
  const { culprits, ...explained } = fault.explain();
  const pieces = piecesOf(line, culprits, lead);
  const marked = pieces.filter((piece) => piece.marked);
  const texts = marked.map(({ sign, maths, marked: part }) => {
    return part === 'sign' ? sign : (sign === '-' ? sign : '') + maths;
  });
  return {
    ...explained,
    readAs,
    pieces,
    from: print(fault.from),
    ...(marked.length > 0 && { term: texts.join(', ') }),
  };
}

function whyNotComparable(before?: Line): string {
  if (!before) return 'Start with one equation, one inequality or one expression.';
  return isExpr(before)
    ? 'The line before is an expression, so I expected another one here.'
    : 'I expected an equation or an inequality here, with the same letters as the line before.';
}

/** A first line can hold steps of its own, as in `3 + 4 × 2 = 3 + 8`. */
function start(line: Line, read: ReadLine, later: ReadLine[]): Outcome | null {
  if (!isExpr(line) && !isStatement(line)) return null;
  const isCarriedOn =
    later[0]?.continues && isEquality(line) && !line.sides.some((it) => it.kind === 'letter');
  const isChain = isEquality(line) && (!hasLetters(line) || (isCarriedOn && isIdentity(line)));
  const [first, ...rest] = isChain ? (line.sides as Stages) : ownStages(line);
  return { ...walk({ line: first }, rest, read, later), line, role: 'start' };
}

function isIdentity(line: Line): boolean {
  return unlessStuck(() => isEquivalent(line, { kind: 'phrase', meaning: 'any number' })) === true;
}

/** Null if the line is not the kind of thing that could follow. */
function advance(
  position: Position,
  line: Line,
  read: ReadLine,
  later: ReadLine[],
): Outcome | null {
  const before = position.line;
  const stages = stagesOf(line, before, read.continues);
  if (!stages.every(isExpr(before) ? isExpr : isStatement)) return null;
  const [known, used] = [lettersIn(before), [...lettersIn(line)]];
  const isUnrelated = known.size > 0 && used.length > 0 && !used.some((it) => known.has(it));
  if (isUnrelated && !isExpr(before)) return null;

  const outcome = { ...walk(position, stages, read, later), line };
  const isAside = outcome.fault && !read.continues && isTrueSum(line, before);
  return isAside ? { position, line, role: 'aside' } : outcome;
}

/** A calculation done on the side, or an answer being put back in to check it. */
function isTrueSum(line: Line, before: Line): boolean {
  if (line.kind !== 'relation' || hasLetters(line)) return false;
  const isBare = line.sides.every((side) => /^-?[\d.]+$/.test(print(side)));
  const [left, right] = line.sides as Stages;
  const isTrue =
    isIdentity(line) ||
    (!!right && isEquality(line) && !!unlessStuck(() => isRounded(left, right)));
  return isTrue && (!isBare || isSolved(before));
}

function walk(from: Position, stages: Line[], read: ReadLine, later: ReadLine[]) {
  let position = from;
  let fault: Outcome['fault'];
  for (const stage of stages) {
    const step = judgeStep(position, stage, read, later);
    if (step.fault && fault?.verdict !== 'incorrect') fault = step.fault;
    position = step.position;
  }
  return { position, fault };
}
