// The start of a chain that does not carry on from above: one expression, or a first equals sign.
import type { Side } from '../read/statement';
import { isOneQuantity } from './amounts';
import { judgeAlone } from './judge-alone';
import { isAmount } from './judge-link';
import { judgePair } from './judge-pair';
import { type Known, type Last, type Outcome } from './known';
import { type Scene } from './scene';

export interface Opening extends Outcome {
  last: Last;
  /** How many sides it has dealt with. */
  used: 1 | 2;
}

export function judgeOpening(a: Side, b: Side | undefined, known: Known, scene: Scene): Opening {
  const measured = (side: Side) => (isAmount(side) && isOneQuantity(side) ? side : undefined);
  const { label } = scene;
  if (!b) {
    const { stated, ...outcome } = judgeAlone(a, known, scene);
    const last = {
      line: stated ?? a.value,
      label,
      side: a,
      stated,
      measured: measured(a),
      isBare: !label,
    };
    return { ...outcome, last, used: 1 };
  }
  const { stated, ...outcome } = judgePair(a, b, known, scene);
  const line = stated ?? b.value;
  const last = { line, label, side: b, stated, measured: measured(b) ?? measured(a) };
  return { ...outcome, last, used: 2 };
}
