// MISTAKE's proposer, inference model and student, as few-shot prompts to one model.
// Departures: replies follow a JSON schema, the prompts are our own, and options are optional.

import type { Attempt, Question } from '../../domain/attempt';
import { LimitError } from '../../domain/input-error';
import type { LanguageModel } from '../../ports/language-model';
import { plainText } from '../../retrieval/plain-text';
import { ask, type Prompt, type Run } from './ask';
import {
  CHOOSING,
  describeTask,
  INFERENCE,
  inferenceTask,
  OPTION_LETTERS,
  PROPOSAL,
  SIMULATION,
  simulationTask,
  SOLVING,
  TUNED_SIMULATION,
} from './prompts';

export interface Inference {
  reasoning: string;
  belief: string;
}

export interface Working {
  reasoning: string;
  answer: string;
  /** An index into the question's options, when it has some. */
  option?: number;
}

const REASONING = { maxLength: 300 };
export const BELIEF = { maxLength: 200 };
const ANSWER = { maxLength: 80 };
const FEWEST_WORDS = 3;

/** Names the belief behind a wrong answer. Like the other roles, it gives null for a malformed reply. */
export async function inferBelief(
  model: LanguageModel,
  attempt: Attempt,
  run: Run = {},
): Promise<Inference | null> {
  const fields = { reasoning: REASONING, misconception: BELIEF };
  const reply = await ask(model, INFERENCE, inferenceTask(attempt), fields, run);
  const belief = reply && asBelief(reply.misconception);
  return reply && belief ? { reasoning: reply.reasoning, belief } : null;
}

/** Null unless it is a whole sentence. */
export function asBelief(written: string): string | null {
  const belief = written.replace(/\s+/g, ' ');
  const words = belief.match(/\p{L}{2,}/gu) ?? [];
  // The schema cuts a sentence off at its limit, and a cut one may have lost its last space.
  const isCutOff = written.length >= BELIEF.maxLength - 1 && !belief.endsWith('.');
  return words.length < FEWEST_WORDS || isCutOff ? null : belief;
}

/** Answers as a student who holds the belief. It is shown neither the key nor anyone's answer. */
export function simulateStudent(
  model: LanguageModel,
  question: Question,
  belief: string,
  run: Run = {},
): Promise<Working | null> {
  const prompt = run.isTuned ? TUNED_SIMULATION : SIMULATION;
  return work(model, prompt, simulationTask(question, belief), question, run);
}

/** As `solveQuestion`, but it must pick one of the question's options. */
export function pickOption(model: LanguageModel, question: Question, run: Run = {}) {
  return work(model, CHOOSING, describeTask(question), question, run);
}

/** Three wrong answers, written like the right one. Nothing has checked them yet. */
export async function proposeAnswers(model: LanguageModel, question: Question, run: Run = {}) {
  const task = describeTask({ ...question, options: [] }, { 'Right answer': question.correct });
  const fields = { first: ANSWER, second: ANSWER, third: ANSWER };
  const reply = await ask(model, PROPOSAL, task, fields, run);
  return reply && [reply.first, reply.second, reply.third];
}

async function work(
  model: LanguageModel,
  prompt: Prompt<'reasoning' | 'answer'>,
  task: string,
  { options = [] }: Question,
  run: Run,
): Promise<Working | null> {
  if (options.length > OPTION_LETTERS.length) {
    throw new LimitError('The question is over the limit of 26 options.');
  }
  const letters = OPTION_LETTERS.slice(0, options.length);
  // Adapters from earlier releases were tuned to give the letter.
  const choices = run.isTuned ? [...options.map(plainText), ...letters] : letters;
  const answer = options.length > 0 ? { enum: [...new Set(choices)] } : ANSWER;
  const fields = { reasoning: REASONING, answer };
  const reply = await ask(model, prompt, task, fields, run);
  if (!reply || options.length === 0) return reply;

  const option = choices.indexOf(reply.answer) % options.length;
  return { reasoning: reply.reasoning, answer: options[option] ?? '', option };
}

/** The model's own working. Nothing checks it, so it must never decide a verdict. */
export function solveQuestion(
  model: LanguageModel,
  question: Question,
  run: Run = {},
): Promise<Working | null> {
  return ask(model, SOLVING, describeTask(question), { reasoning: REASONING, answer: ANSWER }, run);
}
