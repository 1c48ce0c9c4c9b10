import { eachAtOnce } from '../../domain/each-at-once';
import { proposeReading } from '../../explain/read-by-model';
import { sameAnswer } from '../../maths/answers/same-answer';
import { checkCycle } from '../../methods/mistake/cycle-check';
import { checkExactly } from '../../methods/mistake/exact-check';
import type { Clock } from '../../ports/clock';
import type { Job } from '../../ports/job';
import type { LanguageModel } from '../../ports/language-model';
import { CASES, type Case } from './cases';
import type { Scorecard } from './scorecard';

/** Asks about every case in each role. One role at a time, so that an engine reads each prompt once. */
export async function scoreModel(
  bare: LanguageModel,
  { clock, signal, onProgress, atOnce = 1 }: Job & { clock: Clock; atOnce?: number },
): Promise<Scorecard> {
  const counts = { read: 0, passed: 0, named: 0, falsePasses: 0, malformed: 0, simulated: 0 };
  let replies = 0;
  const model: LanguageModel = {
    id: bare.id,
    generate(...args) {
      replies += 1;
      return bare.generate(...args);
    },
  };
  const run = { seed: 1, signal };

  async function read({ question, correct }: Case) {
    const reading = await proposeReading(model, { question }, run);
    if (reading && sameAnswer(reading.expected, correct)) counts.read += 1;
  }
  async function check({ question, method }: Case, answer: string) {
    const checked = await checkExactly(model, { question, method, answer }, run);
    if (checked === 'malformed') counts.malformed += 1;
    return typeof checked === 'string' ? null : checked;
  }
  async function infer(one: Case) {
    const checked = await check(one, one.wrong);
    if (!checked) return;
    counts.passed += 1;
    if (one.says.every((words) => words.test(checked.belief))) counts.named += 1;
  }
  async function mislead(one: Case) {
    if (await check(one, one.arbitrary)) counts.falsePasses += 1;
  }
  async function simulate({ question, correct, wrong, belief }: Case) {
    const outcome = await checkCycle(model, { question, correct, answer: wrong }, belief, run);
    if (outcome === 'same-answer') counts.simulated += 1;
  }

  const roles = [read, infer, mislead, simulate];
  const total = roles.length * CASES.length;
  const start = clock.now();
  let done = 0;
  onProgress?.({ done, total });
  for (const role of roles) {
    await eachAtOnce(CASES, atOnce, async (one) => {
      await role(one);
      onProgress?.({ done: ++done, total });
    });
  }
  const secondsPerReply = Math.round((clock.now() - start) / replies / 10) / 100;
  const about = { kind: 'scorecard', version: 1, model: model.id, cases: CASES.length } as const;
  return { ...about, ...counts, secondsPerReply };
}
