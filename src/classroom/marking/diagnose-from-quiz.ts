import type { ReadingSettings } from '../../domain/attempt';
import type { Diagnosis } from '../../domain/diagnosis';
import type { Finding } from '../../domain/finding';
import { diagnose, diagnoseTask } from '../../explain/diagnose';
import { keyOf, type QuizOption, type QuizQuestion } from '../../formats/quiz/quiz';
import { sameAnswer } from '../../maths/answers/same-answer';
import { builtInInfo } from '../known-beliefs';

export type Outcome = Pick<Diagnosis, 'verdict' | 'findings'> & Partial<Diagnosis>;

/** One letter or several, where an option was to be chosen. */
const LETTERS = /^\(?[a-z]\)?(?:(?:\s*[,;/&]\s*|\s+)[a-z])*$|^[A-F]+$/i;

/** Marks an answer by the quiz's own record of its question. A chosen option comes as its text. */
export function diagnoseFromQuiz(
  question: QuizQuestion,
  answer: string,
  settings: ReadingSettings,
): Outcome {
  if (answer.trim() === '') return { verdict: 'blank', findings: [] };
  const option = question.options.find(({ text }) => text === answer);
  if (option?.isCorrect) return { verdict: 'correct', findings: [] };
  if (!keyOf(question)?.trim() && !question.task) {
    return { verdict: 'unmarked', findings: [], message: 'The quiz gives no right answer.' };
  }
  if (option) return forWrongOption(question, option, settings);
  if (!question.typed && (question.code !== undefined || LETTERS.test(answer))) {
    return { verdict: 'unreadable', findings: [], message: 'This is not one of the options.' };
  }
  return forOwnAnswer(question, answer, settings);
}

function forWrongOption(
  question: QuizQuestion,
  option: QuizOption,
  settings: ReadingSettings,
): Outcome {
  const { stem, task } = question;
  const replayed = task && diagnoseTask(task, { question: stem, answer: option.text }, settings);
  // A slip in the key must not cost a pupil a right answer.
  if (replayed?.verdict === 'correct' || replayed?.verdict === 'wrong-form') return replayed;
  if (replayed?.verdict !== 'incorrect') return { verdict: 'incorrect', findings: carried(option) };

  const isOwn = ({ id }: Finding) => id === option.belief?.id;
  const own = replayed.findings.filter(isOwn);
  const rivals = replayed.findings.filter((finding) => !isOwn(finding));
  // If a rule no longer gives this option, the teacher has changed it since.
  const stands = ({ id }: Finding) => option.tagged || !builtInInfo(id);
  const unruled = own.length > 0 ? [] : carried(option).filter(stands);
  return { ...replayed, findings: [...own, ...unruled, ...rivals] };
}

function forOwnAnswer(question: QuizQuestion, answer: string, settings: ReadingSettings): Outcome {
  const { stem, task, options } = question;
  const attempt = { question: stem, answer, correct: keyOf(question) };
  if (task) {
    const byTask = diagnoseTask(task, { question: stem, answer }, settings);
    if (byTask.verdict !== 'incorrect' && byTask.verdict !== 'unreadable') return byTask;
  }
  const outcome = task ? diagnoseTask(task, attempt, settings) : diagnose(attempt, settings);
  if (outcome.verdict !== 'incorrect') return outcome;

  const expected = options.find(({ text }) => sameAnswer(answer, text, settings));
  return expected && !expected.isCorrect ? forWrongOption(question, expected, settings) : outcome;
}

/** The belief that the option was written for, which a teacher chose or a rule gave at the time. */
function carried({ belief, tagged, feedback }: QuizOption): Finding[] {
  if (!belief) return [];
  const statement = builtInInfo(belief.id)?.belief ?? belief.belief;
  const evidence = tagged ? 'observed' : 'replayed';
  return [{ id: belief.id, belief: statement, evidence, steps: [], feedback }];
}
