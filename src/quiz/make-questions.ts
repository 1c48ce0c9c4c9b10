import { NO_KNOWLEDGE } from '../department/knowledge';
import type { ReadingSettings } from '../domain/attempt';
import type { Subject } from '../domain/catalogue-entry';
import { groupBy } from '../domain/group-by';
import { seededRandom } from '../domain/random';
import { pythonCatalogue } from '../explain/python-catalogue';
import type { QuizQuestion } from '../formats/quiz/quiz';
import { MATHS_CATALOGUE } from '../misconceptions/maths/catalogue';
import { checkIn, type Job } from '../ports/job';
import { weightOf } from '../replay/likelihood';
import { drawQuizQuestion } from './draw-question';
import { knownQuestionFor, knownTestable } from './known-question';
import { predictionQuestion } from './prediction-question';

export interface QuizTopic {
  subject: Subject;
  topic: string;
  /** The beliefs that a question can test, commonest first. */
  ids: string[];
}

export interface QuizRequest {
  /** The beliefs to test. Each gets a question in turn. */
  ids: string[];
  count: number;
  seed: number;
  /** Questions that are in the quiz already. */
  existing?: QuizQuestion[];
  settings?: ReadingSettings;
}

const TESTABLE = new Map(MATHS_CATALOGUE.map((record) => [record.id, record]));

export function quizTopics(knowledge = NO_KNOWLEDGE): QuizTopic[] {
  const topicsOf = (subject: Subject, records: { id: string; topic: string }[]) =>
    [...groupBy(records, ({ topic }) => topic)].map(([topic, members]) => ({
      subject,
      topic,
      ids: members.map(({ id }) => id),
    }));
  const topics = [...new Set([...TESTABLE.values()].map(({ topic }) => topic))];
  const maths = [...TESTABLE.values()].sort(
    (a, b) => topics.indexOf(a.topic) - topics.indexOf(b.topic) || weightOf(b) - weightOf(a),
  );
  const python = pythonCatalogue().toSorted((a, b) => Number(b.harmful) - Number(a.harmful));
  return [
    ...topicsOf('maths', [...knownTestable(knowledge), ...maths]),
    ...topicsOf('python', python),
  ];
}

/** There are fewer than `count` only when the beliefs have no more different questions to give. */
export async function makeQuestions(
  { ids, count, seed, existing = [], settings = {} }: QuizRequest,
  job: Job = {},
  knowledge = NO_KNOWLEDGE,
) {
  const random = seededRandom(seed);
  const questions: QuizQuestion[] = [];
  const python = pythonCatalogue();
  const turns = [...ids];
  const untested: string[] = [];

  function next(id: string): QuizQuestion | null {
    const asked = [...existing, ...questions];
    const record = TESTABLE.get(id);
    if (record)
      return drawQuizQuestion(record, {
        others: ids,
        taken: asked.map(({ stem }) => stem),
        random,
        settings,
      });

    const stems = asked.map(({ stem }) => stem);
    const known = knownQuestionFor(id, stems, { knowledge, random, settings });
    if (known) return known;

    // Each Python belief has one program, which a quiz should show once.
    const unused = python.filter(
      (entry) =>
        !asked.some(({ options }) => options.some(({ belief }) => belief?.id === entry.id)),
    );
    const target = unused.find((entry) => entry.id === id);
    return target
      ? predictionQuestion(
          target,
          unused.filter((entry) => !turns.includes(entry.id)),
          random,
        )
      : null;
  }

  while (questions.length < count && turns.length > 0) {
    job.onProgress?.({ done: questions.length, total: count });
    await checkIn(job);
    const id = turns.shift() as string;
    const question = next(id);
    if (question) {
      questions.push(question);
      turns.push(id);
    } else if (!questions.some(({ target }) => target === id)) untested.push(id);
  }
  return { questions, untested };
}
