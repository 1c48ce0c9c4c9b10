import type { Command } from 'commander';
import { drawQuestions } from '../../bench/mistake/questions';
import { catalogue } from '../../explain/catalogue';
import { readDataSetFile } from '../io/data-set-file';
import type { RunBench } from './bench';
import { addEvaluationFlags, runEvaluation, type EvaluationFlags } from './evaluation';

const USUAL_COUNT = 30;
const NOT_COMPARABLE =
  "The rules wrote and labelled these questions, so the scores do not compare with the paper's.";

export function define(command: Command): void {
  command.option('--topic <text>', 'draw only from topics with this in their name');
  command.option('--unseen-by <data-set>', 'draw none of the questions in this data set');
  addEvaluationFlags(command);
}

/** The rules label these questions, so only a model's score on them means anything. */
export const run: RunBench = async (given) => {
  const flags = given as EvaluationFlags & { topic?: string; unseenBy?: string };
  const { limit: count = USUAL_COUNT, seed, topic, unseenBy } = flags;
  const seen = unseenBy === undefined ? [] : (await readDataSetFile(unseenBy)).header.questions;
  const except = seen.map(({ question }) => question);
  const questions = drawQuestions({ count, seed, topic, except });
  const { figures, text } = await runEvaluation(questions, catalogue(), flags);
  return { figures, text: `${text}\n\n${NOT_COMPARABLE}` };
};
