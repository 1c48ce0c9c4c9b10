import type { Question } from '../domain/attempt';
import type { BeliefRecord } from '../domain/belief-record';
import type { CatalogueEntry } from '../domain/catalogue-entry';
import type { BankQuestion, Item, OwnBelief } from '../formats/department/department';
import { formulaWith, matcherFor } from './pattern';
import { wordingKey } from './wording-key';

const OWN_TOPIC = 'Our own';

/** A wrong answer that a teacher has explained: as it is written, or by the method that gives it. */
export type KnownWrong = Pick<CatalogueEntry, 'id' | 'belief'> & { feedback?: string } & (
    { answer: string } | { method: string }
  );

/** What the department knows about one question. */
export interface Known extends Pick<Question, 'correct' | 'method'> {
  picture?: BankQuestion['picture'];
  wrong: KnownWrong[];
}

/** A department's beliefs, notes and questions, as they stood at one moment. */
export class Knowledge {
  readonly beliefs: OwnBelief[];
  readonly questions: BankQuestion[];
  readonly #bank: Map<string, BankQuestion>;
  readonly #notes: Map<string, string>;
  readonly #matchers;

  /** @param school The school's own list of beliefs, which came as a CSV file. */
  constructor(
    readonly items: Item[] = [],
    readonly school: BeliefRecord[] = [],
  ) {
    this.beliefs = items.filter((item) => item.kind === 'belief');
    this.questions = items.filter((item) => item.kind === 'question');
    const notes = items.filter((item) => item.kind === 'note');
    this.#notes = new Map(notes.map(({ id, note }) => [id, note]));
    this.#bank = new Map(this.questions.map((one) => [wordingKey(one.question), one]));
    this.#matchers = this.beliefs.flatMap(({ pattern, ...belief }) =>
      pattern ? { belief, pattern, match: matcherFor(pattern) } : [],
    );
  }

  inBank(question: string): BankQuestion | undefined {
    return this.#bank.size > 0 ? this.#bank.get(wordingKey(question)) : undefined;
  }

  behindRepair(pattern: string): OwnBelief | undefined {
    return this.beliefs.find(
      ({ subject, repairs }) => subject === 'python' && repairs?.includes(pattern),
    );
  }

  /** `feedbackOn` gives the student's feedback for a built-in belief. */
  about(question: string, feedbackOn: (id: string) => string | undefined): Known | undefined {
    if (this.#bank.size + this.#matchers.length === 0) return undefined;
    const wording = wordingKey(question);
    const banked = this.#bank.get(wording);
    const matched = this.#matchers.flatMap(
      ({ belief: { id, belief, feedback }, pattern, match }) => {
        const values = match(wording);
        if (!values) return [];
        const wrong = { id, belief, feedback, method: formulaWith(pattern.wrong, values) };
        return { right: formulaWith(pattern.right, values), wrong };
      },
    );
    if (!banked && matched.length === 0) return undefined;

    const tagged = (banked?.tags ?? []).map(({ answer, belief }) => {
      const own = [...this.beliefs, ...this.school].find(({ id }) => id === belief.id);
      const feedback = own ? own.feedback : feedbackOn(belief.id);
      return { answer, id: belief.id, belief: own?.belief ?? belief.belief, feedback };
    });
    return {
      correct: banked?.correct || undefined,
      method: banked?.method || matched[0]?.right,
      picture: banked?.picture,
      wrong: [...matched.map(({ wrong }) => wrong), ...tagged],
    };
  }

  /** The built-in entries with the teachers' notes, after the department's own. */
  catalogue<Entry extends CatalogueEntry>(builtIn: Entry[]): (Entry | CatalogueEntry)[] {
    const own = this.beliefs.map((belief) => this.#entryOf(belief, 'own'));
    const taken = new Set([...own, ...builtIn].map(({ id }) => id));
    const listed = this.school
      .filter(({ id }) => !taken.has(id))
      .map((record) => this.#entryOf(record, 'school'));
    return [...own, ...builtIn, ...listed].map((entry) => this.#noted(entry));
  }

  /** One entry, as `catalogue` gives it. */
  entry(id: string, builtIn: CatalogueEntry | undefined): CatalogueEntry | undefined {
    if (builtIn) return this.#noted(builtIn);
    const own = this.beliefs.find((one) => one.id === id);
    const record = own ?? this.school.find((one) => one.id === id);
    return record && this.#noted(this.#entryOf(record, own ? 'own' : 'school'));
  }

  #noted<Entry extends CatalogueEntry>(entry: Entry): Entry {
    const ownNote = this.#notes.get(entry.id);
    return ownNote ? { ...entry, ownNote } : entry;
  }

  #entryOf(record: BeliefRecord & Partial<OwnBelief>, source: 'own' | 'school'): CatalogueEntry {
    const { id, subject = 'maths', topic, belief, feedback = '', teacherNote, pattern } = record;
    const examples = this.questions.flatMap(({ question, tags }) =>
      tags.filter((tag) => tag.belief.id === id).map(({ answer }) => ({ question, answer })),
    );
    return {
      id,
      source,
      subject,
      topic: topic?.trim() || (source === 'own' ? OWN_TOPIC : 'Our school’s list'),
      belief,
      feedback,
      ...(teacherNote && { teacherNote }),
      executable: pattern !== undefined,
      sameAs: {},
      examples,
      nearMisses: [],
    };
  }
}

export const NO_KNOWLEDGE = new Knowledge();
