/** Three digits with a < b < c, and a word with no repeated letter, in small letters and in capitals. */
interface Values {
  a: number;
  b: number;
  c: number;
  w: string;
  W: string;
}

/** A tiny program, what it prints, and what the belief expects it to print. */
export type Template = (values: Values) => [code: string, prints: string, believed: string];

/** By belief. A record has one fixed program, and practice needs fresh ones. */
export type Templates = Partial<Record<string, Template>>;

const WORDS = ['lemon', 'tiger', 'planet', 'music', 'cloud', 'rocket', 'mango', 'swim', 'frog'];

export function everyValues(): Values[] {
  const digits = [2, 3, 4].flatMap((a) =>
    [5, 6, 7].flatMap((b) => [8, 9].map((c) => ({ a, b, c }))),
  );
  return WORDS.flatMap((w) => digits.map((three) => ({ ...three, w, W: w.toUpperCase() })));
}
