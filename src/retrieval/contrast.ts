const RELATIONS: [(given: number, right: number) => boolean, string][] = [
  [(given, right) => near(given, -right), 'gets the sign wrong, negative for positive'],
  [(given, right) => near(given, right * 2), 'doubles, or forgets to halve and divide by 2'],
  [(given, right) => near(given, right / 2), 'halves, or forgets to double and multiply by 2'],
  [(given, right) => near(given, right ** 2), 'squares, or forgets to square root'],
  [(given, right) => near(given ** 2, right), 'square roots, or forgets to square'],
  [(given, right) => near(given * right, 1), 'divides the wrong way round, giving the reciprocal'],
  [(given, right) => isPowerOfTen(given / right), 'uses the wrong place value or power of 10'],
];

/**
 * Says in words how a wrong answer differs from the right one, such as "forgets to halve".
 * It is a hint for retrieval and never evidence. Both texts are plain.
 */
export function contrast(correct: string, answer: string): string[] {
  const given = valueOf(answer);
  const right = valueOf(correct);
  if (given === null || right === null) return compareWritten(correct, answer);
  if (near(given, right)) return ['does not simplify fully'];

  const relations = RELATIONS.filter(([holds]) => holds(given, right)).map(([, words]) => words);
  return relations.slice(0, 1);
}

function compareWritten(correct: string, answer: string): string[] {
  const [right = '', given = ''] = [correct, answer].map((text) => text.replaceAll(' ', ''));
  const unsigned = (text: string) => text.replace(/[+-]/g, '');
  const sorted = (text: string) => [...text].sort().join('');
  if (!/\d/.test(given)) return [];
  if (unsigned(given) === unsigned(right)) return ['gets the sign wrong, negative for positive'];
  if (sorted(given) === sorted(right)) return ['mixes up the order, the wrong way round'];
  return [];
}

const NUMBER = /(?<![\d.^])(?:(?<![\w)] ?)-)?\d+(?:\.\d+)?(?:\/\d+)?/g;

function numbersIn(text: string): number[] {
  const written = text.replace(/(?<=\d),(?=\d{3})/g, '').match(NUMBER) ?? [];
  return written.map((number) => {
    const [top, bottom = 1] = number.split('/');
    return Number(top) / Number(bottom);
  });
}

/** The value of an answer that holds one number, whatever units or words are around it. */
function valueOf(text: string): number | null {
  const [value, another] = numbersIn(text.replace(/^[a-z] ?= ?/, ''));
  return value === undefined || another !== undefined ? null : value;
}

function near(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * Math.abs(b);
}

function isPowerOfTen(ratio: number): boolean {
  return ratio > 0 && near(ratio, 10 ** Math.round(Math.log10(ratio)));
}
