import { isExpr, type Line } from '../../maths/notation/tree';
import { hasLetters, lettersIn } from '../../maths/notation/walk';
import type { Statement } from '../read/statement';
import { marksIn } from '../read/unit-marks';
import { isStatement, stagesOf } from '../solve/stages';
import { holdsAt } from '../solve/system';
import { twoSides } from '../solve/two-sides';
import { joined, judgeChain } from './judge-chain';
import { judgeClaim } from './judge-claim';
import { isFinished, type Known, type Last, type Outcome } from './known';
import { disowns, type Scene } from './scene';

/** Judges one reading of one statement against all that is known so far. */
export function judgeStatement(statement: Statement, known: Known, scene: Scene): Outcome {
  if (statement.kind === 'chain') return judgeChain(statement.sides, known, scene);
  const { value, written } = statement;
  const given: Outcome = { known: { ...known, last: { line: value, label: '' } }, role: 'given' };

  const [thread] = known.threads;
  const [unknown, second] = thread ? lettersIn(thread.line) : [];
  const isUnderEquation = !!known.last && !isExpr(known.last.line) && thread !== undefined;
  if (value.kind === 'phrase' && value.meaning === 'cannot be simplified')
    return { known, role: 'given' };
  if (!hasLetters(value) && value.kind === 'relation') {
    const step = isUnderEquation && judgeClaim(value, known, scene);
    if (step && !step.fault && step.role === 'step') return step;
    return marksIn(written).length > 1 ? given : judgeComparison(value, given.known, scene);
  }
  const isOtherThings = scene.label !== '' && !/answer|solution|root/i.test(scene.label);
  // `2 or 3` gives the solutions of an equation, and is just a list anywhere else.
  if (
    !hasLetters(value) &&
    value.kind === 'list' &&
    (!isUnderEquation || !unknown || second || isOtherThings)
  )
    return given;
  if (value.kind === 'phrase' && (!isUnderEquation || second)) return given;

  const stages = stagesOf(value, unknown ?? 'x');
  if (!stages.every(isStatement)) return given;
  let outcome: Outcome = { known, role: 'aside' };
  for (const stage of stages) outcome = joined(outcome, judgeClaim(stage, outcome.known, scene));
  if (outcome.fault && !hasLetters(value) && thread && isFinished(thread.line)) return given;
  return { ...outcome, known: { ...outcome.known, last: lastOf(stages.at(-1) as Line) } };
}

function lastOf(line: Line): Last {
  const right = twoSides(line)?.right;
  if (!right || line.kind !== 'relation') return { line, label: '' };
  return { line, label: '', stated: line, side: { value: right, written: right } };
}

/** `3/4 > 2/3` */
function judgeComparison(line: Line, known: Known, scene: Scene): Outcome {
  if (holdsAt(line, () => NaN)) return { known, role: 'aside' };
  // A value is often put into an inequality to show that it does not fit.
  const isATest = known.facts.length > 0 || disowns(scene);
  if (isATest || (line.kind === 'relation' && line.signs.includes('=')))
    return { known, role: 'given' };
  const explain = () => ({
    verdict: 'incorrect' as const,
    message: 'These numbers do not compare in this way.',
    findings: [],
    culprits: 'sign' as const,
  });
  return { known, role: 'step', fault: { verdict: 'incorrect', from: line, explain } };
}
