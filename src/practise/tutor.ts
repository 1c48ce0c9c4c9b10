import type { Observation } from '../classroom/weigh-evidence';
import type { ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import { InputError } from '../domain/input-error';
import { seededRandom, type Random } from '../domain/random';
import { mathsSource } from './maths-source';
import { pythonSource } from './python/python-source';
import { wholeText, type Belief, type PractiseQuestion, type QuestionSource } from './source';

/** Enough for the widest choice of topics. Past it, what was remembered is worked out again. */
const MOST_REMEMBERED = 5000;
const DRAWS_FOR_A_FRESH_ONE = 12;

export interface Reply {
  question: PractiseQuestion;
  /** Empty for "I don't know". */
  answer: string;
  /** The student was shown some of the steps, so the answer says nothing about what they believe. */
  wasHelped?: boolean;
}

export interface Judged extends Reply {
  diagnosis: Diagnosis;
  /** The beliefs that would have shown on the question. */
  exposed: ReadonlySet<string>;
  /** Absent when the answer says nothing: it was not given, not read, or not the student's own. */
  observation?: Observation;
}

const DOES_NOT_KNOW =
  /^(?:(?:i )?(?:don['’]?t|do not) know|dunno|idk|not sure|pass|skip|\?+)[.!]?$/i;

/** Some sources of questions, behind one front. What it remembers only saves time. */
export class Tutor {
  readonly beliefs: readonly Belief[];
  readonly #byId = new Map<string, { belief: Belief; source: QuestionSource }>();
  readonly #drawn = new Map<string, PractiseQuestion[]>();
  readonly #wrongAnswers = new Map<string, ReadonlyMap<string, string>>();

  constructor(private readonly sources: readonly QuestionSource[]) {
    for (const source of sources) {
      for (const belief of source.beliefs) this.#byId.set(belief.id, { belief, source });
    }
    this.beliefs = [...this.#byId.values()].map(({ belief }) => belief);
  }

  /** The built-in beliefs, and any others. The others have the first chance to recognise a question. */
  static with(settings: ReadingSettings, others: QuestionSource[] = []): Tutor {
    return new Tutor([pythonSource(), ...others, mathsSource(settings)]);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  belief(id: string): Belief {
    return this.#entry(id).belief;
  }

  draw(id: string, random: Random): PractiseQuestion {
    return this.#entry(id).source.draw(id, random);
  }

  /** One that is not among `asked`, which is oldest first. Failing that, the one asked longest ago. */
  drawFresh(id: string, asked: readonly string[], random: Random): PractiseQuestion {
    const lastAsked = (question: PractiseQuestion) => asked.lastIndexOf(wholeText(question));
    let best = this.draw(id, random);
    for (let draw = 1; draw < DRAWS_FOR_A_FRESH_ONE && lastAsked(best) >= 0; draw++) {
      const another = this.draw(id, random);
      if (lastAsked(another) < lastAsked(best)) best = another;
    }
    return best;
  }

  /** The same questions for the same seed, whatever else has been drawn. */
  stock(id: string, count: number, seed: number): PractiseQuestion[] {
    return remembered(this.#drawn, `${seed} ${count} ${id}`, () => {
      const random = seededRandom(
        [...id].reduce((mixed, letter) => (mixed * 31 + letter.charCodeAt(0)) >>> 0, seed),
      );
      const { source } = this.#entry(id);
      return Array.from(
        { length: count },
        () => source.drawWide?.(id, random) ?? source.draw(id, random),
      );
    });
  }

  recognise(text: string): PractiseQuestion | null {
    for (const source of this.sources) {
      const question = source.recognise(text);
      if (question) return question;
    }
    return null;
  }

  wrongAnswers(question: PractiseQuestion): ReadonlyMap<string, string> {
    return remembered(this.#wrongAnswers, `${question.source} ${wholeText(question)}`, () =>
      this.#sourceOf(question).wrongAnswers(question),
    );
  }

  /** Null where the belief does no harm on the question, or has nothing to do with it. */
  demonstrate(id: string, question: PractiseQuestion, answer?: string) {
    const { source } = this.#entry(id);
    return source.name === question.source ? source.demonstrate(id, question, answer) : null;
  }

  judge(reply: Reply): Judged {
    const { question, answer, wasHelped } = reply;
    const source = this.#sourceOf(question);
    const asTyped = source.mark(question, answer);
    // A program may well print "pass".
    const fits = asTyped.diagnosis.verdict === 'correct' || asTyped.matches.length > 0;
    const doesNotKnow = !fits && DOES_NOT_KNOW.test(answer.trim());
    const { diagnosis, matches } = doesNotKnow ? source.mark(question, '') : asTyped;
    const exposed = new Set(this.wrongAnswers(question).keys());
    const isMarked = ['correct', 'incorrect', 'wrong-form'].includes(diagnosis.verdict);
    if (!isMarked || wasHelped) return { ...reply, diagnosis, exposed };

    const isRight = diagnosis.verdict !== 'incorrect' && matches.length === 0;
    return { ...reply, diagnosis, exposed, observation: { isRight, matches, exposed } };
  }

  #entry(id: string) {
    const entry = this.#byId.get(id);
    if (!entry) throw new InputError(`There are no questions on “${id}”.`);
    return entry;
  }

  #sourceOf(question: PractiseQuestion): QuestionSource {
    const source = this.sources.find(({ name }) => name === question.source);
    if (!source) throw new InputError('This question can no longer be marked.');
    return source;
  }
}

function remembered<Value>(memory: Map<string, Value>, key: string, work: () => Value): Value {
  if (memory.size > MOST_REMEMBERED) memory.clear();
  const value = memory.get(key) ?? work();
  memory.set(key, value);
  return value;
}
