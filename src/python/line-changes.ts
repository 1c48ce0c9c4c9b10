export interface LineChanges {
  /** As `before` numbers them. Lines that were only added count as the line above. */
  lines: number[];
  /** How many lines were changed, added or dropped. */
  size: number;
}

// Past this many pairs of lines, all that lies between the first change and the last counts as changed.
const MOST_PAIRS = 250_000;

export function lineChanges(before: string, after: string): LineChanges {
  const split = (code: string) =>
    code
      .trimEnd()
      .split('\n')
      .map((line) => line.trimEnd());
  const [old, fresh] = [split(before), split(after)];
  let skipped = 0;
  while (skipped < old.length && old[skipped] === fresh[skipped]) skipped++;
  const [from, to] = [old.slice(skipped), fresh.slice(skipped)];
  while (from.length > 0 && from.at(-1) === to.at(-1)) [from, to].forEach((side) => side.pop());

  const lines = new Set<number>();
  let [size, lastFrom, lastTo] = [0, 0, 0];
  for (const [atFrom, atTo] of [...matchedLines(from, to), [from.length, to.length] as const]) {
    for (let at = lastFrom; at < atFrom; at++) lines.add(skipped + at + 1);
    if (atFrom === lastFrom && atTo > lastTo) lines.add(Math.max(1, skipped + atFrom));
    size += Math.max(atFrom - lastFrom, atTo - lastTo);
    [lastFrom, lastTo] = [atFrom + 1, atTo + 1];
  }
  return { lines: [...lines], size };
}

/** A longest common subsequence, as pairs of places. */
function matchedLines(from: string[], to: string[]): [number, number][] {
  if (from.length * to.length > MOST_PAIRS) return [];
  const width = to.length + 1;
  const lengths = new Uint16Array((from.length + 1) * width);
  const longest = (i: number, j: number) => lengths[i * width + j] ?? 0;
  for (let i = from.length - 1; i >= 0; i--) {
    for (let j = to.length - 1; j >= 0; j--) {
      lengths[i * width + j] =
        from[i] === to[j]
          ? longest(i + 1, j + 1) + 1
          : Math.max(longest(i + 1, j), longest(i, j + 1));
    }
  }
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < from.length && j < to.length;) {
    if (from[i] === to[j]) pairs.push([i++, j++]);
    else if (longest(i + 1, j) >= longest(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}
