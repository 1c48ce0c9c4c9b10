// A repair removes only a line or two in one place.
const LOOK_AHEAD = 4;

/** The numbers of the lines in `after` that are new or have moved down. */
export function changedLines(before: string, after: string): number[] {
  const [old, fresh] = [before, after].map((code) =>
    code.split(/\r\n?|\n/).map((line) => line.trimEnd()),
  ) as [string[], string[]];
  const changed: number[] = [];
  let next = 0;
  fresh.forEach((line, index) => {
    const found = old.slice(next, next + LOOK_AHEAD).indexOf(line);
    if (found >= 0) next += found + 1;
    else if (line !== '') changed.push(index + 1);
  });
  return changed;
}
