const NOTATION: [RegExp, string][] = [
  [/\d \d+\/\d/, 'mixed number'],
  [/[\w)]\/[\w(]/, 'fraction'],
  [/\d\.\d/, 'decimal'],
  [/%/, 'percentage'],
  [/\d ?: ?\d/, 'ratio'],
  [/(^|[(=×÷,+-] ?)-\d/, 'negative'],
  [/\^2(?!\d)|²/, 'square'],
  [/\^3(?!\d)|³/, 'cube'],
  [/\^(?![23](?!\d))/, 'power'],
  [/√|sqrt/, 'root'],
  [/[×*]/, 'multiply'],
  [/÷/, 'divide'],
  [/\+/, 'add'],
  [/[\w)] ?- ?[\d(]/, 'subtract'],
  [/[\w)]\(/, 'bracket'],
  [/[<>≤≥]/, 'inequality'],
];

/** Beliefs are written in words and questions in symbols. This names the symbols in plain text. */
export function notationWords(text: string): string {
  return NOTATION.filter(([pattern]) => pattern.test(text))
    .map(([, words]) => words)
    .join(' ');
}
