// A teacher's own executable belief: a question with named numbers, and two formulas in them.
import type { ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import type { Random } from '../domain/random';
import { diagnose } from '../explain/diagnose';
import type { Pattern } from '../formats/department/department';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { namesIn, SLOT } from './slots';
import { wordingKey } from './wording-key';

/** Each named number, as text with a decimal point. */
export type Values = Map<string, string>;

export interface DrawnQuestion {
  question: string;
  method: string;
  right: string;
  wrongMethod: string;
  wrong: string;
}

const DRAWS = 60;
const A_NUMBER = String.raw`(-?\d{1,3}(?:,\d{3})+(?:\.\d+)?|-?\d+(?:[.,]\d+)?)`;
/** Stands for a slot while the wording is made plain. No question has this number. */
const standIn = (place: number) => `90817263${String(place).padStart(2, '0')}`;
const STAND_IN = /90817263(\d\d)/;

/** A number in a formula is bracketed where it could run into its neighbours, as in `2{n}`. */
export function formulaWith(formula: string, values: Values): string {
  return formula.replace(SLOT, (slot, name: string, at: number) => {
    const value = values.get(name.trim()) ?? slot;
    const touches = /[\w)}]$/.test(formula.slice(0, at)) || value.startsWith('-');
    return touches ? `(${value})` : value;
  });
}

/** Gives a test of whether a question, as its `wordingKey`, is this one with some numbers. */
export function matcherFor({ question }: Pattern): (wording: string) => Values | undefined {
  const names: string[] = [];
  const marked = question.replace(SLOT, (_, name: string) => standIn(names.push(name.trim()) - 1));
  const pieces = wordingKey(marked).split(STAND_IN);
  const source = pieces.map((piece, place) =>
    place % 2 === 1 ? A_NUMBER : piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
  );
  const shape = new RegExp(`^${source.join('')}$`);

  return (wording) => {
    const found = shape.exec(wording)?.slice(1).map(withPoint);
    if (found?.length !== names.length) return undefined;
    const values: Values = new Map(names.map((name, place) => [name, found[place] as string]));
    // A name that comes twice must be the same number both times.
    return names.every((name, place) => values.get(name) === found[place]) ? values : undefined;
  };
}

function withPoint(number: string): string {
  const groupsThousands = /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.|$)/.test(number);
  return groupsThousands ? number.replaceAll(',', '') : number.replace(',', '.');
}

/** What the formula comes to, written as the question asks. It goes through the maths reader. */
export function resultOf(question: string, method: string): string | null {
  // A belief may be that one of the question's numbers is the answer.
  if (/^\d+(?:\.\d+)?$/.test(method.trim())) return method.trim();
  return diagnose({ question, method, answer: '' }, { decimal: 'point' }).expected;
}

/**
 * A question on which the two formulas differ, with tidy answers if the ranges allow.
 * @throws InputError saying what is wrong with the pattern.
 */
export function drawFrom(
  pattern: Pattern,
  random: Random,
  settings: ReadingSettings = {},
): DrawnQuestion {
  checkPattern(pattern);
  let untidy: DrawnQuestion | undefined;
  let refusal: InputError | undefined;
  for (let draw = 0; draw < DRAWS; draw++) {
    try {
      const drawn = questionWith(pattern, drawValues(pattern, random), settings);
      if (drawn && !/…|[.,]\d{3}/.test(drawn.right + ' ' + drawn.wrong)) return drawn;
      untidy ??= drawn;
    } catch (error) {
      // Some numbers may divide by zero, where others do not.
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
  }
  if (untidy) return untidy;
  throw refusal ?? new InputError('The wrong method gives the same answer as the right one.');
}

function questionWith(
  pattern: Pattern,
  values: Values,
  settings: ReadingSettings,
): DrawnQuestion | undefined {
  const question = pattern.question.replace(
    SLOT,
    (_, name: string) => values.get(name.trim()) ?? '',
  );
  const method = formulaWith(pattern.right, values);
  const wrongMethod = formulaWith(pattern.wrong, values);
  const right = resultNamed('right', question, method);
  const wrong = resultNamed('wrong', question, wrongMethod);
  if (diagnose({ question, method, answer: wrong }).verdict !== 'incorrect') return undefined;
  const local = (text: string) => withDecimalMark(text, settings);
  return {
    question: local(question),
    method: local(method),
    right: local(right),
    wrongMethod: local(wrongMethod),
    wrong: local(wrong),
  };
}

function resultNamed(which: 'right' | 'wrong', question: string, method: string): string {
  try {
    const result = resultOf(question, method);
    if (result !== null) return result;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The ${which} method, as ${method}, cannot be worked out.`);
  }
  throw new InputError(`The ${which} method, as ${method}, can be read in two ways. Add brackets.`);
}

function drawValues({ numbers }: Pattern, random: Random): Values {
  return new Map(
    numbers.map(({ name, from, to, step }) => {
      const steps = Math.floor(Number(((to - from) / step).toFixed(6)));
      const value = Number((from + step * random.int(0, steps)).toFixed(6));
      return [name, String(value)];
    }),
  );
}

function checkPattern({ question, numbers, right, wrong }: Pattern): void {
  const names = namesIn(question);
  if (names.length === 0) throw new InputError('Name a number in the question, such as {price}.');
  if (/\}\{/.test(question)) throw new InputError('Put something between two named numbers.');
  const stranger = namesIn(`${right} ${wrong}`).find((name) => !names.includes(name));
  if (stranger) throw new InputError(`A method uses {${stranger}}, but the question does not.`);
  const word = `${right} ${wrong}`
    .replace(SLOT, ' ')
    .split(/[^\p{L}]+/u)
    .find((one) => one.length > 1 && names.includes(one));
  if (word) throw new InputError(`In a method, write ${word} as {${word}}.`);

  for (const name of names) {
    const range = numbers.find((one) => one.name === name);
    const isUsable =
      range && range.step > 0 && range.from <= range.to && range.to - range.from < 1e9;
    if (!isUsable)
      throw new InputError(`Give {${name}} a range from low to high, and a step above 0.`);
  }
}
