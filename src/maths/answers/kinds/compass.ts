const LETTERS = /^(?:[nesw]|[ns][ew]|n[ne]e|[es]se|[sw]sw|[wn]nw|ene)$/;
const NAME = /(north|south|east|west)(?:erly|wards?)?/g;

/** Both as letters, such as `ne`, if both are points of the compass. A lone N may mean "no". */
export function compassPoints(one: string, other: string): [string, string] | undefined {
  const [a = '', b = ''] = [one, other].map((text) =>
    text
      .toLowerCase()
      .replace(/^(?:due|to the|facing) /, '')
      .replace(NAME, (name) => name.charAt(0))
      .replace(/[\s.-]/g, ''),
  );
  const isPlainly = Math.max(one.length, other.length) > 1;
  return isPlainly && LETTERS.test(a) && LETTERS.test(b) ? [a, b] : undefined;
}
