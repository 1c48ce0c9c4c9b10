// MISTAKE's first algorithm. docs/departures.md lists where it differs from the paper.

import type { Question } from '../../domain/attempt';
import { InputError } from '../../domain/input-error';
import { ModelError } from '../../domain/model-error';
import { seededRandom } from '../../domain/random';
import type { Run } from './ask';
import type { Cast } from './cast';
import {
  keyOf,
  WEIGHTS,
  type CycleRecord,
  type DataSet,
  type Dropped,
  type Entry,
  type Outcome,
  type Proposal,
} from './data-set';
import type { Judge } from './judge';

/** How far the cycle in hand has got. */
export interface Turn {
  role: Dropped['role'];
  question: string;
  proposed?: string;
  belief?: string;
}

export interface Players {
  cast: Cast;
  judge: Judge;
  signal?: AbortSignal;
  onTurn?: (turn: Turn) => void;
  onReply?: Run['onReply'];
}

type Log = {
  header: Pick<DataSet['header'], 'questions' | 'variant' | 'seed' | 'temperature'>;
  entries: Entry[];
};
type Keyed = Question & { correct: string };

/** Yields each entry that the data set still lacks. The next is begun only once the last is taken. */
export async function* generate(log: Log, players: Players): AsyncGenerator<Entry> {
  for (const entries of generateByQuestion(log, players)) yield* entries;
}

/** The same, apart for each question. They share nothing, so several can be under way at once. */
export function generateByQuestion({ header, entries }: Log, players: Players) {
  const { signal, onReply } = players;
  const known = new Map(entries.map((entry) => [keyOf(entry), entry]));
  // Drawn even for a finished question, so that a resumed run equals an unbroken one.
  const seeds = seededRandom(header.seed);
  return header.questions.map(({ correct = '', ...asked }, index) =>
    missingEntries({ ...asked, correct }, index, seeds.int(0, 2 ** 30)),
  );

  async function* missingEntries(
    question: Keyed,
    index: number,
    seed: number,
  ): AsyncGenerator<Entry> {
    const run = { seed, temperature: header.temperature, signal, onReply };
    let proposal = known.get(keyOf({ index }));
    if (!proposal) {
      signal?.throwIfAborted();
      proposal = await propose(question, index, players, run);
      yield proposal;
    }
    if (proposal.kind !== 'proposal') return;

    const shown = { ...question, options: proposal.options };
    for (const [slot, proposed] of proposal.wrong.entries()) {
      if (known.has(keyOf({ index, slot }))) continue;
      signal?.throwIfAborted();
      const close = header.variant === 'exact' ? exactCycle : cycle;
      const result = await close(shown, proposed, players, { ...run, seed: seed + slot });
      if ('reason' in result) {
        yield { kind: 'dropped', index, slot, ...result };
      } else {
        const weight = WEIGHTS[header.variant][result.outcome];
        yield { kind: 'record', index, slot, ...shown, proposed, ...result, weight };
      }
    }
  }
}

/** Step 1: wrong answers, which with the right one make a multiple-choice question. */
async function propose(
  question: Keyed,
  index: number,
  { cast, judge, onTurn }: Players,
  run: Run,
): Promise<Proposal | Dropped> {
  const dropped = { kind: 'dropped', index, role: 'propose' } as const;
  if (!question.correct) return { ...dropped, reason: 'no-key' };
  onTurn?.({ role: 'propose', question: question.question });
  const reply = await unlessTooLong(cast.propose(question, run));
  if (typeof reply === 'string') return { ...dropped, reason: reply };

  const distinct = [question.correct];
  for (const answer of reply.answers) {
    if (!(await isAmong(question, answer, distinct, judge, run))) distinct.push(answer);
  }
  const wrong = distinct.slice(1);
  const options = seededRandom(run.seed ?? 0).shuffle(distinct);
  return {
    kind: 'proposal',
    index,
    wrong,
    options,
    repeats: reply.answers.length - wrong.length,
    by: reply.by,
  };
}

/** Steps 2 and 3: infer a misconception from the wrong answer, then act it out. */
async function cycle(
  question: Keyed,
  proposed: string,
  { cast, onTurn }: Players,
  run: Run,
): Promise<
  Pick<CycleRecord, 'inference' | 'student' | 'outcome'> | Pick<Dropped, 'role' | 'reason'>
> {
  const turn = { question: question.question, proposed };
  onTurn?.({ role: 'infer', ...turn });
  const inference = await unlessTooLong(cast.infer({ ...question, answer: proposed }, run));
  if (typeof inference === 'string') return { role: 'infer', reason: inference };

  onTurn?.({ role: 'simulate', ...turn, belief: inference.belief });
  const working = await unlessTooLong(cast.simulate(question, inference.belief, run));
  if (typeof working === 'string') return { role: 'simulate', reason: working };

  // The student picks an option, and the judge has already told the options apart.
  const { reasoning, answer, by } = working;
  let outcome: Outcome = 'other';
  if (answer === proposed) outcome = 'cycle';
  if (answer === question.correct) outcome = 'correct';
  return { inference, student: { reasoning, answer, by }, outcome };
}

/** Steps 2 and 3 in one: the belief comes with working, and the engine is the student. */
async function exactCycle(
  question: Keyed,
  proposed: string,
  { cast, onTurn }: Players,
  run: Run,
): ReturnType<typeof cycle> {
  onTurn?.({ role: 'infer', question: question.question, proposed });
  const inference = await unlessTooLong(cast.inferExactly({ ...question, answer: proposed }, run));
  if (typeof inference === 'string') return { role: 'infer', reason: inference };
  const student = { reasoning: inference.reasoning, answer: proposed, by: inference.by };
  return { inference, student, outcome: 'cycle' };
}

export async function isAmong(
  question: Question,
  answer: string,
  others: string[],
  judge: Judge,
  run: Run,
) {
  for (const other of others) {
    if (await judge(question, answer, other, run)) return true;
  }
  return false;
}

/** One outsize question must not stop a run that would then stop there again on every resume. */
export async function unlessTooLong<Result>(reply: Promise<Result>): Promise<Result | 'too-long'> {
  try {
    return await reply;
  } catch (error) {
    const isTooLong = error instanceof ModelError && error.problem === 'too-long';
    if (isTooLong || error instanceof InputError) return 'too-long';
    throw error;
  }
}
