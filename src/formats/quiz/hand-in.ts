// One pupil's answers on their way to the teacher, in a QR code or a file.
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import { fingerprint } from './fingerprint';
import type { Paper } from './paper';

export const LONGEST_NAME = 60;
export const LONGEST_ANSWER = 200;

const PREFIX = 'WHYWRONG1:';
export const NAME_TAGS = 2 ** 15;

/** An option's place, what was typed, or null for no answer. */
export type GivenChoice = number | string | null;

export interface HandIn {
  /** A name or a number. A short code has no room for it. */
  name?: string;
  /** Stands for the name, so that the class list can be searched for it. */
  nameTag: number;
  answers: GivenChoice[];
}

export const ANOTHER_QUIZ = 'This is from another quiz, or from this one before it was changed.';

const Content = v.tuple([
  v.number(),
  v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  v.array(v.nullable(v.union([v.number(), v.pipe(v.string(), v.maxLength(LONGEST_ANSWER))]))),
]);

/** The same for every way of spacing, accenting or capitalising a name. */
export function nameTagOf(name: string): number {
  const plain = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|^\s*0+(?=\d)/gu, '');
  return fingerprint(plain) % NAME_TAGS;
}

export function writeHandIn(paper: Paper, name: string, answers: GivenChoice[]): string {
  const content = JSON.stringify([paper.mark, name.trim(), answers]);
  return `${PREFIX}${fingerprint(content).toString(36)}:${content}`;
}

export function isHandIn(text: string): boolean {
  return text.trimStart().startsWith(PREFIX);
}

/** @throws InputError when it is damaged, or is from another quiz. */
export function readHandIn(paper: Paper, text: string): HandIn {
  const [, check, content = ''] = /^(\w+):(.*)$/s.exec(text.trim().slice(PREFIX.length)) ?? [];
  const damaged = new InputError('These answers were changed or cut short. Ask for them again.');
  if (check !== fingerprint(content).toString(36)) throw damaged;
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Content), content);
  if (!parsed.success) throw damaged;

  const [mark, name, answers] = parsed.output;
  if (mark !== paper.mark) throw new InputError(ANOTHER_QUIZ);
  if (!fitsPaper(paper, answers)) throw damaged;
  return { name, nameTag: nameTagOf(name), answers };
}

export function fitsPaper({ questions }: Paper, answers: GivenChoice[]): boolean {
  const fits = (answer: GivenChoice, place: number) => {
    const options = questions[place]?.options;
    if (answer === null) return true;
    return typeof answer === 'string' ? !options : options?.[answer] !== undefined;
  };
  return answers.length === questions.length && answers.every(fits);
}

/** The same for one hand-in, whether it came by camera, file or code. */
export function receiptFor({ nameTag, answers }: HandIn): number {
  return fingerprint(JSON.stringify([nameTag, answers]));
}
