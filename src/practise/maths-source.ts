import { chanceOfSlip } from '../classroom/marking/mark-answer';
import type { Question, ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import { InputError } from '../domain/input-error';
import { diagnoseTask } from '../explain/diagnose';
import { illustrateOn } from '../explain/illustrate';
import { soleTask } from '../maths/answers/understood';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { printAnswer } from '../maths/print/print-answer';
import { taskFromRecord } from '../maths/task/record/read-record';
import { taskToRecord } from '../maths/task/record/write-record';
import type { Task } from '../maths/task/task';
import { SOLVER } from '../maths/work/solved';
import { solveWith, type Solved } from '../maths/work/solver';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';

import { understand } from '../reading/understand';
import { drawQuestion } from '../replay/draw-question';
import { harmfulRuns } from '../replay/simulate';
import {
  CHOICE_COINCIDENCE,
  type Marked,
  type PractiseQuestion,
  type QuestionSource,
} from './source';

const NAME = 'maths';

/** The built-in maths beliefs that have a rule. */
export function mathsSource(settings: ReadingSettings): QuestionSource {
  const rules = MATHS_RULES;
  return {
    name: NAME,
    beliefs: rules.records.map(({ id, topic, belief, feedback, teacherNote, frequency }) => {
      return { id, subject: 'maths', topic, belief, feedback, teacherNote, frequency };
    }),

    draw(id, random) {
      const { question, solved } = drawQuestion(rules.record(id), random);
      return questionOf(withDecimalMark(question, settings), solved.task);
    },

    recognise: (text) => readQuestion({ question: text }, settings),

    wrongAnswers(question) {
      const solved = solvedOf(question);
      const answers = new Map<string, string>();
      // The most consistent way of acting on each belief comes first.
      for (const { records, answer } of harmfulRuns(solved, rules)) {
        const id = records[0]?.id ?? '';
        if (answers.has(id)) continue;
        const unit = answer.kind === 'phrase' ? undefined : solved.task.unit;
        answers.set(id, withDecimalMark(printAnswer({ line: answer, unit }), settings));
      }
      return answers;
    },

    mark(question, answer) {
      const diagnosis = diagnoseTask(
        taskOf(question),
        { question: question.text, answer },
        settings,
      );
      return withMatches(diagnosis, question, answer);
    },

    demonstrate: (id, question, answer) =>
      illustrateOn(rules.record(id), solvedOf(question), settings, answer),
  };
}

export function withMatches(
  diagnosis: Diagnosis,
  question: PractiseQuestion,
  answer: string,
): Marked {
  const coincidence = question.choices
    ? CHOICE_COINCIDENCE
    : chanceOfSlip(diagnosis.readAs[0] ?? answer, diagnosis.expected ?? '');
  // Two beliefs together can reach most answers, so only one acting alone is evidence.
  const matches = diagnosis.findings
    .filter(({ evidence, combinedWith }) => evidence === 'replayed' && !combinedWith)
    .map(({ id }) => ({ id, coincidence }));
  return { diagnosis, matches };
}

/** A question that someone typed, perhaps with its method or key. */
export function readQuestion(asked: Question, settings: ReadingSettings): PractiseQuestion | null {
  const solved = soleTask(understand(asked, settings));
  return solved ? questionOf(asked.question, solved.task) : null;
}

function taskOf({ task }: PractiseQuestion) {
  if (!task) throw new InputError('This question does not say what it asks.');
  return task;
}

/** The question's own task, worked out. */
function solvedOf(question: PractiseQuestion): Solved {
  return solveWith(SOLVER, taskFromRecord(taskOf(question)));
}

function questionOf(text: string, task: Task): PractiseQuestion {
  const choices = choicesFor(task);
  return { source: NAME, text, task: taskToRecord(task), ...(choices && { choices }) };
}

function choicesFor({ goal }: Task): string[] | undefined {
  if (goal.kind !== 'problem') return undefined;
  if (goal.method === 'compare') return ['<', '=', '>'];
  if (goal.method === 'which-holds') return goal.input.choices.map(({ name }) => name);
  if (goal.method !== 'who-is-right' || goal.input.length !== 2) return undefined;
  return [...goal.input.map(({ name }) => `Only ${name}`), 'Both', 'Neither'];
}
