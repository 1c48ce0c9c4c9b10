import { takeInstructions } from '../question/instructions';
import type { Task } from '../question/task';
import { unlessStuck } from '../unworkable';
import { ANGLES } from './angles';
import { CLOCK_TIMES } from './clock-times';
import { COORDINATES } from './coordinates';
import { EQUATIONS_IN_CONTEXT } from './equations-in-context';
import { ESTIMATING } from './estimating';
import { FIRST_OPERATION } from './first-operation';
import { FREQUENCY_TABLES } from './frequency-tables';
import { FUNCTION_MACHINES } from './function-machines';
import { ITERATION } from './iteration';
import { MATCHING_FORMS } from './matching-forms';
import { MEASURING_SHAPES } from './measuring-shapes';
import { MEASURING_SOLIDS } from './measuring-solids';
import { NUMBER_FACTS } from './number-facts';
import { ORDERING } from './ordering';
import { PERCENTAGE_PROBLEMS } from './percentage-problems';
import { POLYGONS } from './polygons';
import { PROBABILITY } from './probability';
import type { Topic } from './problem';
import { PROPORTION } from './proportion';
import { QUADRATIC_GRAPHS } from './quadratic-graphs';
import { QUADRATIC_INEQUALITIES } from './quadratic-inequalities';
import { RATIO_PROBLEMS } from './ratio-problems';
import { REARRANGING } from './rearranging';
import { SEQUENCES } from './sequences';
import { SIMULTANEOUS } from './simultaneous';
import { STRAIGHT_LINES } from './straight-lines';
import { TRANSFORMATIONS } from './transformations';
import { UNIT_CONVERSIONS } from './unit-conversions';
import { VALUE_TABLES } from './value-tables';
import { WHICH_OF_THESE } from './which-of-these';
import { WHO_IS_RIGHT } from './who-is-right';
import type { Wording } from './wording';

/** Where two topics could read a question, the first listed does. */
const TOPICS: Topic[] = [
  VALUE_TABLES,
  ITERATION,
  FREQUENCY_TABLES,
  SEQUENCES,
  MATCHING_FORMS,
  FUNCTION_MACHINES,
  REARRANGING,
  SIMULTANEOUS,
  QUADRATIC_GRAPHS,
  QUADRATIC_INEQUALITIES,
  UNIT_CONVERSIONS,
  CLOCK_TIMES,
  MEASURING_SHAPES,
  MEASURING_SOLIDS,
  ANGLES,
  POLYGONS,
  TRANSFORMATIONS,
  COORDINATES,
  STRAIGHT_LINES,
  RATIO_PROBLEMS,
  PROPORTION,
  PERCENTAGE_PROBLEMS,
  PROBABILITY,
  ORDERING,
  NUMBER_FACTS,
  FIRST_OPERATION,
  ESTIMATING,
  EQUATIONS_IN_CONTEXT,
];

// These turn a question into another one, about a method, a mistake or a picture.
const ASKS_SOMETHING_ELSE =
  /\b(?:not(?! to scale| drawn| replace| put)|never|cannot|incorrect|false|wrong|mistake|error|steps? \d|(?:which|correct|first|next) steps?|(?:first|second|each) (?:bracket|part|stage)|explain|why|statements?\b(?!:)|describe this|region|venn|sketch(?:es)?\b(?![.,])|which (?:of (?:these|the following) )?(?:diagram|graph|image|shape|word)s?)\b/i;
const HOW_TO_ANSWER = /\b(?:give|leave|write|round) your answers?\b[^.\n]*\.?/i;

/** Reads a question in words, or gives null. Marking a right answer wrong is worse than not marking it. */
export function readProblem(asked: Wording): Task | null {
  const [demand = ''] = HOW_TO_ANSWER.exec(asked.text) ?? [];
  const without = (text: string) => text.replace(demand, '').trim();
  const wording = demand ? { ...asked, text: without(asked.text), all: without(asked.all) } : asked;

  const task = byTestingClaims(wording) ?? byTopic(wording);
  if (!task || !demand) return task;
  const { accuracy, notation, simplest, conflict } = takeInstructions(demand).found;
  const isUnderstood = !conflict && (accuracy || notation || simplest || /terms of π/.test(demand));
  return isUnderstood ? { ...task, accuracy, notation: notation ?? task.notation, simplest } : null;
}

function byTestingClaims(wording: Wording): Task | null {
  return readAs(WHO_IS_RIGHT, wording) ?? readAs(WHICH_OF_THESE, wording);
}

function byTopic(wording: Wording): Task | null {
  if (/\b(?:says|who)\b/i.test(wording.text)) return null;
  const asksSomethingElse = ASKS_SOMETHING_ELSE.test(wording.text);
  for (const topic of TOPICS) {
    const task = (!asksSomethingElse || topic.isCareful) && readAs(topic, wording);
    if (task) return wantsCalculation(wording) ? { ...task, anyForm: true } : task;
  }
  return null;
}

function readAs(topic: Topic, wording: Wording): Task | null {
  return topic.mentions.test(wording.all) ? unlessStuck(() => topic.read(wording)) : null;
}

/** "Which calculation gives…" is answered by anything with the right value. */
function wantsCalculation({ text }: Wording): boolean {
  return /\bwhich\b[^.?]{0,60}\bcalculat|\bwhat calculation/i.test(text);
}
