export type Weighted<T> = [value: T, weight: number];

/** Ranking spends most of its time here. Two sums let the processor overlap the additions. */
export function dot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  let at = a.length;
  for (; at >= 2; at -= 2) {
    even += (a[at - 1] as number) * (b[at - 1] as number);
    odd += (a[at - 2] as number) * (b[at - 2] as number);
  }
  return even + odd + (at === 1 ? (a[0] as number) * (b[0] as number) : 0);
}

export function weightedSum(parts: Weighted<Float32Array>[]): Float32Array {
  const sum = new Float32Array(parts[0]?.[0].length ?? 0);
  for (const [vector, weight] of parts) {
    for (let at = 0; at < sum.length; at++) {
      sum[at] = (sum[at] as number) + weight * (vector[at] as number);
    }
  }
  return sum;
}

/** The places of the highest scores, best first. Ties keep their order. */
export function best(scores: Float32Array, count: number): number[] {
  const cutOff = scores.toSorted()[Math.max(0, scores.length - count)] ?? Infinity;
  const places: number[] = [];
  scores.forEach((score, place) => score >= cutOff && places.push(place));
  return places.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).slice(0, count);
}
