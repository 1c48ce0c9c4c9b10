import type { Command } from 'commander';
import { drawQuestions, testSeed } from '../../bench/mistake/questions';
import { catalogue } from '../../explain/catalogue';
import type { RunBench } from './bench';
import {
  addEvaluationFlags,
  runEvaluation,
  seenQuestions,
  type EvaluationFlags,
} from './evaluation';

const USUAL_COUNT = 30;
const NOT_COMPARABLE =
  "The rules wrote and labelled these questions, so the scores do not compare with the paper's.";

export function define(command: Command): void {
  command.option('--topic <text>', 'draw only from topics with this in their name');
  addEvaluationFlags(command);
}

/** The rules label these questions, so only a model's score on them means anything. */
export const run: RunBench = async (given) => {
  const flags = given as EvaluationFlags & { topic?: string };
  const { limit: count = USUAL_COUNT, seed, topic } = flags;
  const except = await seenQuestions(flags);
  const questions = drawQuestions({ count, seed: testSeed(seed), topic, except });
  const { figures, text } = await runEvaluation(questions, catalogue(), flags);
  return { figures, text: `${text}\n\n${NOT_COMPARABLE}` };
};
