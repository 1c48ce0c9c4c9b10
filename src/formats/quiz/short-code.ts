// Multiple-choice answers as a code that a teacher can type: the quiz, the pupil, the answers, a check.
import { InputError } from '../../domain/input-error';
import { ANOTHER_QUIZ, nameTagOf, type GivenChoice, type HandIn } from './hand-in';
import type { Paper } from './paper';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE = BigInt(SIGNS.length);
const WIDTH = { quiz: 2, name: 3, check: 2 };
/** A prime, so that any one wrong sign, and any two signs swapped, change the remainder. */
const CHECK_PRIME = 1021n;

const MISTYPED = 'That code has a mistake in it. Check it against the pupil’s screen.';

export function hasShortCode({ questions }: Paper): boolean {
  return questions.every(({ options }) => options);
}

export function writeShortCode(paper: Paper, name: string, answers: GivenChoice[]): string {
  const packed = radixesOf(paper).reduce((sum, radix, place) => {
    const answer = answers[place];
    return sum * radix + BigInt(typeof answer === 'number' ? answer + 1 : 0);
  }, 0n);
  const body =
    quizTagOf(paper) +
    toSigns(BigInt(nameTagOf(name)), WIDTH.name) +
    toSigns(packed, answersWidth(paper));
  return (body + checkOf(body)).replace(/.{4}(?=.)/g, '$&-');
}

/** @throws InputError when it is mistyped, or is from another quiz. */
export function readShortCode(paper: Paper, typed: string): HandIn {
  const code = typed
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const body = code.slice(0, -WIDTH.check);
  const isWhole = [...code].every((sign) => SIGNS.includes(sign)) && code === body + checkOf(body);
  if (!isWhole || body.length <= WIDTH.quiz + WIDTH.name) throw new InputError(MISTYPED);

  const answersAt = WIDTH.quiz + WIDTH.name;
  const isOurs = hasShortCode(paper) && body.startsWith(quizTagOf(paper));
  if (!isOurs || body.length !== answersAt + answersWidth(paper))
    throw new InputError(ANOTHER_QUIZ);

  let packed = fromSigns(body.slice(answersAt));
  const answers: GivenChoice[] = [];
  for (const radix of radixesOf(paper).toReversed()) {
    const digit = Number(packed % radix);
    answers.unshift(digit === 0 ? null : digit - 1);
    packed /= radix;
  }
  if (packed > 0n) throw new InputError(MISTYPED);
  return { nameTag: Number(fromSigns(body.slice(WIDTH.quiz, answersAt))), answers };
}

/** How many things can be said of each question: one of its options, or nothing. */
function radixesOf({ questions }: Paper): bigint[] {
  return questions.map(({ options = [] }) => BigInt(options.length + 1));
}

function answersWidth(paper: Paper): number {
  const ways = radixesOf(paper).reduce((product, radix) => product * radix, 1n);
  return (ways - 1n).toString(SIGNS.length).length;
}

function quizTagOf({ mark }: Paper): string {
  return toSigns(BigInt(mark) % BASE ** BigInt(WIDTH.quiz), WIDTH.quiz);
}

/** It makes the whole code a multiple of the prime, so it guards its own two signs as well. */
function checkOf(body: string): string {
  const remainder = (fromSigns(body) * BASE ** BigInt(WIDTH.check)) % CHECK_PRIME;
  return toSigns((CHECK_PRIME - remainder) % CHECK_PRIME, WIDTH.check);
}

function toSigns(value: bigint, width: number): string {
  const digits = [...value.toString(SIGNS.length).padStart(width, '0')];
  return digits.map((digit) => SIGNS[parseInt(digit, SIGNS.length)]).join('');
}

function fromSigns(signs: string): bigint {
  return [...signs].reduce((sum, sign) => sum * BASE + BigInt(SIGNS.indexOf(sign)), 0n);
}
