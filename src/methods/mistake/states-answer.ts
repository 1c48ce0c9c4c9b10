import type { Attempt } from '../../domain/attempt';
import { plainText } from '../../retrieval/plain-text';

const UNITS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen ' +
  'fifteen sixteen seventeen eighteen nineteen'
).split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBER_WORD = new RegExp(
  `\\b(?:(${TENS.join('|')})(?:[ -](${UNITS.slice(1, 10).join('|')}))?|(${UNITS.join('|')}))\\b`,
  'g',
);

const NAMES_AN_OPTION =
  /\b(?:[Oo]ption|[Cc]hoice|[Aa]nswer(?: is)?|[Pp]icks|[Cc]hooses) \(?[B-Z]\b|\b(?:[Oo]ption|[Cc]hoice) \(?A\b/;

/**
 * A belief such as "Thinks the answer is 24" leads back to any answer, so passing the cycle check
 * with one shows nothing. In doubt this says yes, which costs only a weaker label.
 */
export function statesAnswer(belief: string, { question, answer }: Attempt): boolean {
  const stated = tokens(belief);
  const given = tokens(answer);
  if (` ${stated.join(' ')} `.includes(` ${given.join(' ')} `)) return true;
  if (NAMES_AN_OPTION.test(belief)) return true;

  // The answer's numbers without its units, or spread through the sentence.
  const numbers = given.filter((token) => /^\d/.test(token));
  const asked = tokens(question);
  const worked = numbers.filter((number) => !asked.includes(number));
  const telling = worked.length > 0 ? worked : numbers;
  return telling.length > 0 && telling.every((number) => stated.includes(number));
}

function tokens(text: string): string[] {
  const plain = plainText(text)
    .toLowerCase()
    .replace(NUMBER_WORD, inDigits)
    .replace(/\^\d/g, '')
    .replace(/(?<=\d),(?=\d{3})/g, '');
  const found = plain.match(/\d+(?:\.\d+)?|\p{L}+/gu) ?? [];
  return found.map((token) => (/^\d/.test(token) ? String(Number(token)) : token));
}

function inDigits(_: string, tens?: string, unit = 'zero', alone = ''): string {
  if (tens === undefined) return String(UNITS.indexOf(alone));
  return String((TENS.indexOf(tens) + 2) * 10 + UNITS.indexOf(unit));
}
