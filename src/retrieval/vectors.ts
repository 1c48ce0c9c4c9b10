export type Weighted<T> = [value: T, weight: number];

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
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
