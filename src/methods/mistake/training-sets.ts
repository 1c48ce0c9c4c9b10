import { InputError } from '../../domain/input-error';
import { seededRandom } from '../../domain/random';
import { plainText } from '../../retrieval/plain-text';
import type { ChatRow } from '../../training/lora/chat-tokenizer';
import { toMessages, type Prompt } from './ask';
import { recordsOf, type CycleRecord, type DataSet } from './data-set';
import { toJsonLines } from './data-set-text';
import { INFERENCE, inferenceTask, simulationTask, TUNED_SIMULATION } from './prompts';

export const TUNED_ROLES = ['student', 'inference'] as const;
export type TunedRole = (typeof TUNED_ROLES)[number];

export interface TrainingSet {
  train: ChatRow[];
  validation: ChatRow[];
}

const VALIDATION_SHARE = 0.15;

/** Whole questions are held back for early stopping, since records of one question are much alike. */
export function trainingSet({ header, entries }: DataSet, role: TunedRole): TrainingSet {
  const records = recordsOf(entries).filter(({ weight }) => weight > 0);
  const questions = [...new Set(records.map(({ question }) => question))];
  if (questions.length < 2) {
    throw new InputError(
      'Training needs records with a weight above 0 from at least two questions.',
    );
  }
  const count = Math.ceil(questions.length * VALIDATION_SHARE);
  const heldBack = new Set(seededRandom(header.seed).shuffle(questions).slice(0, count));
  const toRow = role === 'student' ? studentRow : inferenceRow;
  return {
    train: records.filter(({ question }) => !heldBack.has(question)).map(toRow),
    validation: records.filter(({ question }) => heldBack.has(question)).map(toRow),
  };
}

/** (question, misconception) → (reasoning, the student's answer) */
function studentRow(record: CycleRecord): ChatRow {
  const { student, inference, weight } = record;
  const reply = { reasoning: student.reasoning, answer: plainText(student.answer) };
  return row(TUNED_SIMULATION, simulationTask(record, inference.belief), reply, weight);
}

/** (question, the student's answer) → (reasoning, misconception) */
function inferenceRow(record: CycleRecord): ChatRow {
  const { student, inference, weight } = record;
  const reply = { reasoning: inference.reasoning, misconception: inference.belief };
  return row(INFERENCE, inferenceTask({ ...record, answer: student.answer }), reply, weight);
}

function row(prompt: Prompt<string>, task: string, reply: object, weight: number): ChatRow {
  return {
    prompt: toMessages({ ...prompt, examples: [] }, task),
    completion: JSON.stringify(reply),
    weight,
  };
}

export const TRAINERS = ['trl', 'mlx-lm'] as const;
export type Trainer = (typeof TRAINERS)[number];

/** Both training sets, by file name. Neither tool reads weights, so a row is repeated instead. */
export function exportTrainingSets(dataSet: DataSet, trainer: Trainer): Record<string, string> {
  function repeated({ prompt, completion, weight }: ChatRow): object[] {
    const reply = { role: 'assistant', content: completion };
    const line =
      trainer === 'trl' ? { prompt, completion: [reply] } : { messages: [...prompt, reply] };
    return Array.from({ length: weight }, () => line);
  }

  const files: Record<string, string> = {};
  for (const role of TUNED_ROLES) {
    const { train, validation } = trainingSet(dataSet, role);
    files[`${role}/train.jsonl`] = toJsonLines(train.flatMap(repeated));
    files[`${role}/valid.jsonl`] = toJsonLines(validation.flatMap(repeated));
  }
  return files;
}
