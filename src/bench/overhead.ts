import type { Clock } from '../ports/clock';
import { median, quantile } from './statistics';

/** One piece of work, done through our layers and on the bare runtime. */
export interface Pair {
  /** Not timed. */
  warmUp?(): Promise<unknown>;
  ours(): Promise<unknown>;
  bare(): Promise<unknown>;
}

/** Our speed as a share of the bare runtime's. The two take turns at going first. */
export async function measureOverhead(pairs: Pair[], clock: Clock) {
  const ratios: number[] = [];
  for (const [index, pair] of pairs.entries()) {
    await pair.warmUp?.();
    const ms = { ours: 0, bare: 0 };
    const order = ['ours', 'bare'] as const;
    for (const side of index % 2 === 0 ? order : order.toReversed()) {
      const start = clock.now();
      await pair[side]();
      ms[side] = clock.now() - start;
    }
    ratios.push(ms.bare / ms.ours);
  }
  const quartiles = [quantile(ratios, 0.25), quantile(ratios, 0.75)];
  return { pairs: pairs.length, speed: median(ratios), quartiles };
}
