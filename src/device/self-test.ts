import { describeError } from '../domain/model-error';
import { diagnose } from '../explain/diagnose';
import { sameAnswer } from '../maths/answers/same-answer';
import type { Clock } from '../ports/clock';
import type { Embedder } from '../ports/embedder';
import type { LanguageModel } from '../ports/language-model';
import type { Device } from './device';
import type { ModelJob } from './model-job';

interface Score {
  right: number;
  cases: number;
  perSecond: number;
  unit: string;
}

export type SelfTestResult = { name: string } & (Score | { failure: string });

const WRONG_ANSWERS = [
  { question: '2/3 + 1/4', answer: '3/7' },
  { question: '5 + 3 × 4', answer: '32' },
  { question: 'Expand 3(x + 4)', answer: '3x + 4' },
];

const SAME_MEANING = [
  ['Adds the tops and the bottoms of fractions', 'Sums the numerators and the denominators'],
  ['Mixes up area and perimeter', 'Finds the distance round a shape, not the space inside'],
  ['Thinks an hour has 100 minutes', 'Treats time as if it were decimal'],
] as const;

const WORD_PROBLEMS = [
  { question: 'Ben has 7 pens and gets 5 more. How many has he now?', answer: '12' },
  { question: 'A box holds 6 eggs. How many eggs are in 4 boxes?', answer: '24' },
  { question: 'What is half of 18?', answer: '9' },
];

const ANSWER_SCHEMA = {
  type: 'object',
  properties: { answer: { type: 'integer' } },
  required: ['answer'],
  additionalProperties: false,
};

const rate = (count: number, ms: number) => (count * 1000) / Math.max(ms, 0.1);

function testRules(clock: Clock): Score {
  const start = clock.now();
  const explained = WRONG_ANSWERS.filter((attempt) => diagnose(attempt).findings.length > 0);
  const cases = WRONG_ANSWERS.length;
  const perSecond = rate(cases, clock.now() - start);
  return { right: explained.length, cases, perSecond, unit: 'answers' };
}

function dot(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}

async function testEmbedder(
  embedder: Embedder,
  { signal }: ModelJob,
  clock: Clock,
): Promise<Score> {
  // The first call also warms it up, so only the second is timed.
  const firsts = await embedder.embed(
    SAME_MEANING.map(([first]) => first),
    signal,
  );
  const start = clock.now();
  const seconds = await embedder.embed(
    SAME_MEANING.map(([, second]) => second),
    signal,
  );
  const perSecond = rate(seconds.length, clock.now() - start);
  const paired = firsts.filter((first, index) => {
    const likeness = seconds.map((second) => dot(first, second));
    return likeness[index] === Math.max(...likeness);
  });
  return { right: paired.length, cases: firsts.length, perSecond, unit: 'sentences' };
}

function answerIn(reply: string): string {
  try {
    return String(JSON.parse(reply).answer);
  } catch {
    return '';
  }
}

async function testLanguageModel(
  model: LanguageModel,
  job: ModelJob,
  clock: Clock,
): Promise<Score> {
  let [right, tokens, writingMs] = [0, 0, 0];
  for (const [index, { question, answer }] of WORD_PROBLEMS.entries()) {
    job.onProgress?.({ stage: 'testing', done: index, total: WORD_PROBLEMS.length });
    const messages = [{ role: 'user' as const, content: `${question} Answer in JSON.` }];
    let reply = '';
    let last: number | undefined;
    for await (const piece of model.generate(
      { messages, maxTokens: 24, schema: ANSWER_SCHEMA },
      job.signal,
    )) {
      reply += piece;
      // The wait for the first piece is spent reading the question.
      if (last !== undefined) {
        tokens++;
        writingMs += clock.now() - last;
      }
      last = clock.now();
    }
    if (sameAnswer(answerIn(reply), answer)) right++;
  }
  return { right, cases: WORD_PROBLEMS.length, perSecond: rate(tokens, writingMs), unit: 'tokens' };
}

/** Runs a few known cases on each part that is in use. One part's failure does not stop the rest. */
export async function selfTest(
  { models, clock }: Device,
  job: ModelJob,
): Promise<SelfTestResult[]> {
  const results: SelfTestResult[] = [{ name: 'Rules', ...testRules(clock) }];
  async function run(name: string, test: () => Promise<Score>, onFailure?: () => Promise<void>) {
    try {
      results.push({ name, ...(await test()) });
    } catch (error) {
      job.signal?.throwIfAborted();
      results.push({ name, failure: describeError(error) });
      await onFailure?.();
    }
  }

  const embedder = await models.storedEmbedder();
  if (embedder) {
    await run(embedder.spec.name, async () =>
      testEmbedder(await models.startEmbedder(embedder, job), job, clock),
    );
  }
  const model = await models.chosen();
  if (model) {
    const test = async () =>
      testLanguageModel(await models.startLanguageModel(model, job), job, clock);
    await run(model.spec.name, test, () => models.stopLanguageModel());
  }
  return results;
}
