import { letter } from '../../maths/notation/build';
import { isExpr, type Line } from '../../maths/notation/tree';
import { contains, hasLetters, lettersIn, summandsOf } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { approximate } from '../../maths/value/approximate';
import { near } from '../../methods/algebra-errors/sampling';
import type { Side } from '../read/statement';
import { isOneNumber, numeralOf } from '../solve/rounding';
import { isSolved } from '../solve/stages';
import { judgeLink } from './judge-link';
import { isSameAs, judgePair, type Judged } from './judge-pair';
import { isFinished, type Known } from './known';
import { givesTheAnswer, isUsedLater, type Scene } from './scene';

/** An expression with no equals sign: the next in a column, an answer, or the start of a sum. */
export function judgeAlone(side: Side, known: Known, scene: Scene): Judged {
  const { last } = known;
  const { value } = side;
  const given: Judged = { known, role: 'given' };
  const isAnswer = givesTheAnswer(scene);
  if (!last || scene.continues || (scene.label !== '' && !isAnswer)) return given;

  const [thread] = known.threads;
  const [name, second] = thread && thread.line === known.facts[0] ? lettersIn(thread.line) : [];
  if (name && !second && !isExpr(last.line) && isExpr(value) && !hasLetters(value)) {
    const { stated, ...outcome } = judgePair(
      { value: letter(name), written: letter(name) },
      side,
      known,
      scene,
    );
    if (!outcome.fault && outcome.role === 'step') return { ...outcome, stated };
    const isMeantAsIt = isAnswer || (isOneNumber(value) && !scene.isLoose && !scene.isApplied);
    if (outcome.fault && isMeantAsIt && !isFinished(last.line)) return { ...outcome, stated };
  }

  if (known.results.some((earlier) => isSameAs(earlier, side, known, scene))) {
    return { known, role: 'step' };
  }
  const source = rewrittenBy(side, known, scene);
  return source ? judgeLink(source, side, known, scene) : given;
}

/** Whole numbers in a column, or two things that a later line puts together: `2x`, `3x`, `2x + 3x = 50`. */
function areListed(first: Line, second: Line, { later }: Scene): boolean {
  const both = [first, second];
  if (both.every((it) => it.kind === 'number' && it.value.isWhole)) return true;
  const has = (line: Line, wanted: Line) => contains(line, (part) => print(part) === print(wanted));
  const isOwnPart = has(first, second) || has(second, first);
  return !isOwnPart && later.some((line) => both.every((it) => has(line, it)));
}

/** The earlier expression that this one is meant to equal, if there is one. */
function rewrittenBy({ value }: Side, known: Known, scene: Scene): Side | undefined {
  const { last, results, values } = known;
  if (last?.stated) {
    // `3a + 2`, then `a = 4`, then `3 × 4 + 2`.
    const source = results.find((it) => hasLetters(it.value));
    const hasValues = source && [...lettersIn(source.value)].every((name) => values.has(name));
    const terms = (line: Line) => (isExpr(line) ? summandsOf(line).length : 0);
    const isAlike = hasValues && terms(source.value) === terms(value);
    return isAlike && known.facts.every(isSolved) && !scene.isApplied ? source : undefined;
  }
  const before = last?.side;
  if (!before || scene.isLoose) return undefined;
  // `0.08x`, then `8%`, reads a rate off.
  if (hasLetters(before.value) && value.kind === 'percent') return undefined;
  const isUnfinished = numeralOf(before.value) === null;
  if (!last.isBare)
    return isUnfinished && !scene.isApplied && isOneNumber(value) && !isOneNumber(before.value)
      ? before
      : undefined;
  // A part of the expression may be taken aside, to be worked out first.
  if (scene.isCarriedOn && print(before.value).includes(print(value))) return undefined;
  if (areListed(before.value, value, scene)) return undefined;
  if (hasLetters(before.value) || !isExpr(before.value)) return before;

  // `6 × 4`, then `24 ÷ 2`, takes the result on.
  const result = approximate(before.value);
  // `24 × 5`, `18 × 4`, then `120 - 72`, are two sums and not one.
  if (isUnfinished && isUsedLater(result, scene)) return undefined;
  const takesItOn = contains(
    value,
    (part) => part !== value && part.kind === 'number' && near(part.value.toNumber(), result),
  );
  const numbers = (line: Line): string[] => print(line).match(/[\d.]+/g) ?? [];
  const isUnrelated = !numbers(value).some((it) => numbers(before.value).includes(it));
  return takesItOn || (scene.isCarriedOn && (scene.isApplied || isUnrelated)) ? undefined : before;
}
