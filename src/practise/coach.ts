import type { Knowledge } from '../department/knowledge';
import { builtInBelief } from '../department/diagnose-known';
import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { CatalogueEntry, Subject } from '../domain/catalogue-entry';
import type { Diagnosis } from '../domain/diagnosis';
import type { Step } from '../domain/finding';
import { groupBy } from '../domain/group-by';
import type { Picture } from '../domain/picture';
import { seededRandom } from '../domain/random';
import { figureFor } from '../explain/illustrate';
import { departmentSource } from './department-source';
import { lessonOn, type Lesson } from './lesson';
import { readQuestion } from './maths-source';
import { freshQuestions, packOn, type Pack, type SetQuestion } from './pack';
import { nextTurn, type Turn } from './round';
import type { Scope } from './scope';
import type { Belief, PractiseQuestion } from './source';
import { Tutor, type Reply } from './tutor';

const ON_A_SHEET = { each: 3, beliefs: 3 };

export interface Topic {
  subject: Subject;
  topic: string;
}

export interface Feedback {
  diagnosis: Diagnosis;
  /** The beliefs that give this answer alone. */
  matches: string[];
  /** The picture for the first of them. */
  picture?: Picture;
}

/** For a student who is stuck. Where there is one step or none, as with a program, there is a hint. */
export interface Help {
  working: Step[];
  hint?: string;
  expected: string;
}

/** All that the screens ask of the tutor, with the department's beliefs as they stand at each call. */
export class Coach {
  #held?: { knowledge: Knowledge; decimal: ReadingSettings['decimal']; tutor: Tutor };

  constructor(private readonly knowledge: () => Promise<Knowledge>) {}

  async topics(settings: ReadingSettings): Promise<Topic[]> {
    const { beliefs } = await this.#tutor(settings);
    const byTopic = groupBy(beliefs, ({ subject, topic }) => `${subject} ${topic}`);
    return [...byTopic.values()].map(([{ subject, topic }]) => ({ subject, topic }));
  }

  /** Those of these beliefs that have questions. */
  async beliefs(ids: string[], settings: ReadingSettings): Promise<Belief[]> {
    const tutor = await this.#tutor(settings);
    return ids.filter((id) => tutor.has(id)).map((id) => tutor.belief(id));
  }

  /** For a belief that has no questions. */
  async entry(id: string): Promise<CatalogueEntry | undefined> {
    return (await this.knowledge()).entry(id, builtInBelief(id));
  }

  async turn(
    scope: Scope,
    replies: Reply[],
    seed: number,
    isStopped: boolean,
    settings: ReadingSettings,
  ): Promise<Turn> {
    const turn = nextTurn(await this.#tutor(settings), scope, replies, seed, isStopped);
    return 'next' in turn ? { next: withFigure(turn.next, settings) } : turn;
  }

  async question(
    id: string,
    asked: string[],
    seed: number,
    settings: ReadingSettings,
  ): Promise<PractiseQuestion> {
    const tutor = await this.#tutor(settings);
    return withFigure(tutor.drawFresh(id, asked, seededRandom(seed)), settings);
  }

  /** @param id The belief that is being practised, which is named before any rival. */
  async mark(reply: Reply, id: string | undefined, settings: ReadingSettings): Promise<Feedback> {
    const tutor = await this.#tutor(settings);
    const { diagnosis, observation } = tutor.judge({ ...reply, wasHelped: false });
    const matches = (observation?.matches ?? [])
      .map((match) => match.id)
      .sort((a, b) => Number(b === id) - Number(a === id));
    const [best] = matches;
    const picture = best && tutor.demonstrate(best, reply.question, reply.answer)?.picture;
    return { diagnosis, matches, ...(picture && { picture }) };
  }

  async help(question: PractiseQuestion, settings: ReadingSettings): Promise<Help> {
    const tutor = await this.#tutor(settings);
    const exposed = [...tutor.wrongAnswers(question).keys()];
    const id = exposed.find((one) => tutor.belief(one).frequency === 'common') ?? exposed[0] ?? '';
    const { working, expected } =
      tutor.demonstrate(id, question) ?? tutor.judge({ question, answer: '' }).diagnosis;
    const hint = working.length <= 2 && tutor.has(id) ? tutor.belief(id).feedback : undefined;
    return { working, hint, expected: expected ?? '' };
  }

  /** @param own The student's answer: to a question of ours, or to one that they typed into Check. */
  async lesson(
    id: string,
    own: Reply | Attempt | undefined,
    seed: number,
    settings: ReadingSettings,
  ): Promise<Lesson | null> {
    const tutor = await this.#tutor(settings);
    if (!tutor.has(id)) return null;
    const reply = own && isTyped(own) ? replyFrom(tutor, id, own, settings) : own;
    const lesson = lessonOn(tutor, id, reply, seededRandom(seed), settings);
    const { example, hunt } = lesson;
    return {
      ...lesson,
      example: illustrated(example, settings),
      hunt: { ...hunt, example: illustrated(hunt.example, settings) },
    };
  }

  async pack(id: string, seed: number, settings: ReadingSettings): Promise<Pack | null> {
    const tutor = await this.#tutor(settings);
    if (!tutor.has(id)) return null;
    const { example, discussion, practice, exit } = packOn(tutor, id, seededRandom(seed));
    return {
      example,
      discussion: illustrated(discussion, settings),
      practice: practice.map((one) => illustrated(one, settings)),
      exit: illustrated(exit, settings),
    };
  }

  /** For each pupil's sheet, new questions on their strongest beliefs. */
  async sheets(
    pupils: { beliefs: string[]; asked: string[]; seed: number }[],
    settings: ReadingSettings,
  ): Promise<SetQuestion[][]> {
    const tutor = await this.#tutor(settings);
    return pupils.map(({ beliefs, asked, seed }) => {
      const random = seededRandom(seed);
      return beliefs
        .filter((id) => tutor.has(id))
        .slice(0, ON_A_SHEET.beliefs)
        .flatMap((id) => freshQuestions(tutor, id, ON_A_SHEET.each, asked, random))
        .map((one) => illustrated(one, settings));
    });
  }

  async #tutor({ decimal }: ReadingSettings): Promise<Tutor> {
    const knowledge = await this.knowledge();
    if (this.#held?.knowledge !== knowledge || this.#held.decimal !== decimal) {
      const tutor = Tutor.with({ decimal }, [departmentSource(knowledge, { decimal })]);
      this.#held = { knowledge, decimal, tutor };
    }
    return this.#held.tutor;
  }
}

const isTyped = (own: Reply | Attempt): own is Attempt => typeof own.question === 'string';

function replyFrom(
  tutor: Tutor,
  id: string,
  attempt: Attempt,
  settings: ReadingSettings,
): Reply | undefined {
  const question = builtInBelief(id)
    ? readQuestion(attempt, settings)
    : tutor.recognise(attempt.question);
  return question ? { question, answer: attempt.answer } : undefined;
}

function withFigure(question: PractiseQuestion, settings: ReadingSettings): PractiseQuestion {
  const figure = question.task && figureFor(question.task, settings);
  return figure ? { ...question, figure } : question;
}

function illustrated<Item extends { question: PractiseQuestion }>(
  item: Item,
  settings: ReadingSettings,
): Item {
  return { ...item, question: withFigure(item.question, settings) };
}
