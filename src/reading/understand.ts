import type { Question, ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import type { Understood } from '../maths/answers/understood';
import type { ReadingContext } from '../maths/read/reading-context';
import type { Task } from '../maths/task/task';
import { unlessStuck } from '../maths/unworkable';
import { asQuantity } from '../maths/value/quantity';
import { SOLVER, type Solved } from '../maths/work/solved';
import { readCalculation } from './calculations/read-calculation';
import { recoverMethod } from './from-key/recover-method';
import { readInWords } from './read-in-words';
import { understandMethod } from './read-method';
import { withoutScenery } from './scenery';
import { confirm, haveOneAnswer, NO_METHOD, settle, solveEach, type Candidate } from './settle';
import { sourcesOf, type Source } from './source';
import { understandBare } from './understand-bare';

/** Above a story, it says only that there is a question to come. */
const HEADING =
  /^(?:[Ii]n the following exercises?, solve|[Ss]olve(?: (?:the|this|each)(?: following)?(?: word)? (?:problem|exc?ercise)s?)?(?=[.:]| [A-Z][a-z]* [a-z]{3}))[.:]?\s+(?=[A-Z][a-z]*\b[^=]*$)/;
const TWO_WAYS = { reason: 'I can read this question in two ways.', isSlight: false };
const WHAT_TO_DO = 'Give the calculation behind it, or the right answer.';

/**
 * Reads a question, works it out, and keeps the readings that its key or its options allow.
 * @throws InputError when the question is empty, its method is not maths, or any input is past a limit.
 */
export function understand(question: Question, settings: ReadingSettings = {}): Understood {
  if (!question.question.trim()) throw new InputError('The question is empty.');
  const whole = sourcesOf(question.question, settings);
  if (question.method?.trim()) return understandMethod(question, whole[0]);

  let bare = understandBare(whole, question);
  if (bare.understood) return bare.understood;

  const sources = whole.map((source) => inShort(source, settings)) as typeof whole;
  if (sources[0] !== whole[0]) bare = understandBare(sources, question);
  const understood = bare.understood ?? understandWords(sources, question, bare.reason);

  const { readings, key, setting } = understood;
  if (readings.length > 0 || key === null) return understood;
  const recovered = unlessStuck(() => recoverMethod(sources[0].plain, key, setting));
  return recovered ? { ...understood, recovered } : understood;
}

function inShort(source: Source, settings: ReadingSettings): Source {
  const text = withoutScenery(source.text.replace(HEADING, ''));
  return text === source.text ? source : sourcesOf(text, settings)[0];
}

function understandWords(
  sources: [Source, ...Source[]],
  question: Question,
  bareReason = NO_METHOD,
): Understood {
  const [{ context, plain }] = sources;
  const doubted: Candidate[] = [];
  const sure: Solved[] = [];
  let reason = bareReason;

  // In a question in words, what may be a trimming is one: nobody multiplies a sentence by (2).
  for (const candidate of readInWords(sources[0], question.options ?? [])) {
    if (candidate.doubt) {
      doubted.push(candidate);
      continue;
    }
    const solved = solveEach(SOLVER, [candidate.task]);
    sure.push(...solved.readings);
    reason = solved.reason ?? reason;
    if (sure.length > 0 && !candidate.isStory) break;
  }
  if (sure[0] && haveOneAnswer(sure, question)) return settle([sure[0]], question, context);
  doubted.unshift(...sure.map(({ task }) => ({ task, doubt: TWO_WAYS })));

  if (question.correct?.trim()) doubted.push(...despiteUnknownWords(plain, context));
  for (const candidate of doubted) {
    const confirmed = confirm(SOLVER, candidate, question, context);
    if (confirmed) return confirmed;
  }

  const doubt = doubted[0]?.doubt?.reason;
  const isUnread = doubt !== undefined || reason === NO_METHOD;
  const unread = settle([], question, context);
  unread.reason = isUnread ? `${doubt ?? reason} ${WHAT_TO_DO}` : reason;
  return unread;
}

/** The bare maths in a question whose instruction is not known. */
function despiteUnknownWords(plain: string, context: ReadingContext): Candidate[] {
  const read = unlessStuck(() => readCalculation(plain, context, 'skip unknown words'));
  const tasks = read?.kind === 'read' ? read.readings : [];
  // A lone fraction in a story is one of its numbers, and not a thing to simplify.
  const isWork = ({ goal, ...demands }: Task) =>
    goal.kind !== 'calculate' || !asQuantity(goal.expr) || Object.values(demands).some(Boolean);
  const doubt = { reason: NO_METHOD, isSlight: false };
  return tasks.filter(isWork).map((task) => ({ task, doubt }));
}

/** For a task that came with its question, and so needs no reading. */
export function understandTask(
  task: Task,
  question: Question,
  { decimal }: ReadingSettings = {},
): Understood {
  return settle(solveEach(SOLVER, [task]).readings, question, { decimal });
}
