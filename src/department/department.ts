import * as v from 'valibot';
import type { Attempt, Question, ReadingSettings } from '../domain/attempt';
import { InputError, LimitError } from '../domain/input-error';
import { seededRandom } from '../domain/random';
import { diagnose } from '../explain/diagnose';
import { fullCatalogue } from '../explain/full-catalogue';
import { bytesOf } from '../formats/decode-text';
import {
  beliefInWords,
  idFor,
  Item,
  LONGEST_TEXT,
  type BankQuestion,
  type OwnBelief,
  type Pattern,
  type Tag,
} from '../formats/department/department';
import { writeDepartmentFile } from '../formats/department/department-file';
import { isSameAnswer } from './diagnose-known';
import { merged, tagFor } from './merge';
import { drawFrom } from './pattern';
import { readBank } from './read-bank';
import type { SavedKnowledge } from './saved-knowledge';
import { wordingKey } from './wording-key';

const PREVIEWS = 3;

/** What teachers do to their own beliefs, their notes and their question bank. */
export class Department {
  constructor(
    private readonly saved: SavedKnowledge,
    private readonly freshId: () => string,
  ) {}

  async contents() {
    const knowledge = await this.saved.current();
    const { beliefs, questions } = knowledge;
    return { entries: knowledge.catalogue(fullCatalogue()), beliefs, questions };
  }

  /** @throws InputError saying what is wrong with the pattern. */
  preview(pattern: Pattern, seed: number, settings: ReadingSettings) {
    const random = seededRandom(seed);
    return Array.from({ length: PREVIEWS }, () => drawFrom(pattern, random, settings));
  }

  /** With an empty id, it is a new one. Gives its id. */
  async saveBelief(draft: OwnBelief): Promise<string> {
    if (!draft.belief.trim()) throw new InputError('Say what the pupil believes.');
    const { question, right, wrong } = draft.pattern ?? {};
    if ([question, right, wrong].some((part) => part?.trim() === ''))
      throw new InputError(
        'A pattern needs a question and both methods. For none, empty all three.',
      );
    if (draft.pattern) drawFrom(draft.pattern, seededRandom(1));
    const { beliefs } = await this.saved.current();
    const twin = beliefs.find(({ belief }) => idFor('own', belief) === idFor('own', draft.belief));
    if (twin && twin.id !== draft.id) throw new InputError('You have that misconception already.');
    const id = draft.id || this.#unused('own', draft.belief, beliefs);
    await this.saved.change([checked({ ...draft, id })]);
    return id;
  }

  /** The bank's answers lose it. Decisions in Class keep its words. */
  async deleteBelief(id: string): Promise<void> {
    const { questions } = await this.saved.current();
    const untagged = questions
      .filter(({ tags }) => tags.some(({ belief }) => belief.id === id))
      .map((one) => ({ ...one, tags: one.tags.filter(({ belief }) => belief.id !== id) }));
    await this.saved.change(untagged, [{ kind: 'belief', id }]);
  }

  saveNote(id: string, note: string): Promise<void> {
    const place = { kind: 'note', id } as const;
    return note.trim()
      ? this.saved.change([checked({ ...place, note })])
      : this.saved.change([], [place]);
  }

  /** With an empty id, it is a new one. */
  async saveQuestion(draft: BankQuestion, settings: ReadingSettings): Promise<void> {
    if (!draft.question.trim()) throw new InputError('Write the question.');
    const knowledge = await this.saved.current();
    const twin = knowledge.inBank(draft.question);
    if (twin && twin.id !== draft.id)
      throw new InputError(
        'That question is in the bank already. For another diagram, add a word that tells them apart.',
      );
    checkAnswers(draft, settings);
    const id = draft.id || this.#unused('bank', wordingKey(draft.question), knowledge.questions);
    const named = await this.#newlyNamed(draft.tags.map(({ belief }) => belief));
    await this.saved.change([checked({ ...draft, id }), ...named]);
  }

  /** Keeps a reading that a teacher has accepted, with whatever the bank has on that question. */
  async acceptMethod({ question, correct, method }: Question, settings: ReadingSettings) {
    const fresh: BankQuestion = { kind: 'question', id: '', question, correct, tags: [] };
    const before = (await this.saved.current()).inBank(question);
    await this.saveQuestion({ ...(before ?? fresh), method }, settings);
  }

  deleteQuestion(id: string): Promise<void> {
    return this.saved.change([], [{ kind: 'question', id }]);
  }

  /** Keeps a teacher's label for every class. With no belief, it takes the label off. */
  async label(given: Attempt, belief: Tag['belief'] | null): Promise<void> {
    const { question, answer } = given;
    const knowledge = await this.saved.current();
    const before = knowledge.inBank(question);
    if (Math.max(question.length, answer.length) > LONGEST_TEXT || (!before && !belief)) return;

    const id = before?.id ?? this.#unused('bank', wordingKey(question), knowledge.questions);
    const old = before && tagFor(before, answer);
    const tags = [...(before?.tags ?? []).filter((tag) => tag !== old)];
    if (belief) tags.push({ answer, belief });
    // A key is worth keeping only where the question cannot be worked out without it.
    const needsKey = diagnose({ question, answer: '' }).expected === null;
    const correct = before?.correct || (needsKey ? given.correct : undefined);
    const after: BankQuestion = { kind: 'question', id, question, ...before, correct, tags };

    const isBare =
      tags.length === 0 && !(after.correct || after.method || after.note || after.picture);
    if (isBare) return this.deleteQuestion(id);
    await this.saved.change([after, ...(await this.#newlyNamed(belief ? [belief] : []))]);
  }

  /** Keeps a belief that a teacher has named for a program. The program itself is a pupil's work. */
  async nameInPython(belief: Tag['belief']): Promise<void> {
    const named = await this.#newlyNamed([belief]);
    if (named[0]) await this.saved.change([{ ...named[0], subject: 'python' }]);
  }

  /** From now on, any program that this repair mends shows this belief. One belief may have several repairs. */
  async nameRepair(pattern: string, words: string): Promise<void> {
    if (!words.trim()) throw new InputError('Say what the pupils believe.');
    const { beliefs } = await this.saved.current();
    const twin = beliefs.find(({ belief }) => idFor('own', belief) === idFor('own', words));
    if (twin?.subject === 'maths')
      throw new InputError('You have that misconception already, in maths.');
    const own = twin ?? {
      ...beliefInWords(words, 'python'),
      id: this.#unused('own', words, beliefs),
    };
    const repairs = [...new Set([...(own.repairs ?? []), pattern])];
    await this.saved.change([checked({ ...own, repairs })]);
  }

  async exportFile(): Promise<string> {
    return writeDepartmentFile((await this.saved.current()).items);
  }

  /** Takes in all that does not conflict. Each conflict can then be settled with `accept`. */
  async importFile(file: Blob) {
    const here = await this.saved.current();
    const incoming = await readBank(await bytesOf(file), here);
    const entries = here.catalogue(fullCatalogue());
    const nameOf = (id: string) => entries.find((entry) => entry.id === id)?.belief ?? id;
    const { changed, conflicts } = merged(here, incoming, nameOf);
    await this.saved.change(changed);
    const count = (kind: Item['kind']) => changed.filter((item) => item.kind === kind).length;
    return {
      beliefs: count('belief'),
      questions: count('question'),
      notes: count('note'),
      conflicts,
    };
  }

  accept(item: Item): Promise<void> {
    return this.saved.change([checked(item)]);
  }

  /** Those of these beliefs that a teacher has just put in their own words. */
  async #newlyNamed(beliefs: Tag['belief'][]): Promise<OwnBelief[]> {
    const known = new Set((await this.saved.current()).beliefs.map(({ id }) => id));
    return beliefs
      .filter(({ id, belief }) => id === idFor('own', belief) && !known.has(id))
      .map(({ belief }) => checked(beliefInWords(belief)));
  }

  /** The words' own id may belong to something that has been reworded since. */
  #unused(kind: 'own' | 'bank', words: string, items: Item[]): string {
    const id = idFor(kind, words);
    return items.some((item) => item.id === id) ? idFor(kind, this.freshId()) : id;
  }
}

function checked<Any extends Item>(item: Any): Any {
  const result = v.safeParse(Item, item);
  if (result.success) return result.output as Any;
  const isLong = result.issues.some(({ type }) => type === 'max_length');
  throw isLong
    ? new LimitError(`Each text can have up to ${LONGEST_TEXT} characters.`)
    : new InputError('Something that is needed is empty.');
}

function checkAnswers(draft: BankQuestion, settings: ReadingSettings): void {
  const { question, correct, method, tags } = draft;
  const verdictOn = (answer: string, key?: string) =>
    diagnose({ question, method, correct: key, answer }, settings);
  const byMethod = method?.trim() ? verdictOn(correct ?? '') : undefined;
  if (byMethod?.verdict === 'incorrect') {
    throw new InputError(
      `The method gives ${byMethod.expected}, but the right answer is ${correct}.`,
    );
  }
  if (verdictOn('', correct).expected === null && !correct?.trim() && tags.length === 0)
    throw new InputError('Whywrong cannot work this question out. Give its answer or its method.');
  for (const [place, { answer, belief }] of tags.entries()) {
    if (!belief.belief) throw new InputError(`Say which misconception leads to ${answer}.`);
    if (verdictOn(answer, correct).verdict === 'correct')
      throw new InputError(`${answer} is listed as wrong, but it is right.`);
    if (tags.slice(0, place).some((other) => isSameAnswer(answer, other.answer, settings)))
      throw new InputError(`${answer} is listed twice.`);
  }
}
