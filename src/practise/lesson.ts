// The material for putting one belief right.
import type { ReadingSettings } from '../domain/attempt';
import type { Random } from '../domain/random';
import type { Illustration } from '../explain/illustrate';
import { isExpr } from '../maths/notation/tree';
import { readMaths } from '../maths/read/read-maths';
import { approximate } from '../maths/value/approximate';
import { wholeText, type Belief, type PractiseQuestion } from './source';
import type { Reply, Tutor } from './tutor';

const DRAWS = 6;
const UNIT = /^[£$€]|(?<=[\dπ]) ?[a-z°][a-z/²³]*$/i;
const SOUND_ANSWERS = 2;

export interface Example extends Illustration {
  question: PractiseQuestion;
}

export interface Choice {
  options: string[];
  right: number;
}

/** Someone else's work, with one mistake in it. */
export interface Hunt {
  example: Example;
  /** The lines of one piece of working, or else answers, each with its question. */
  options: { text: string; question?: PractiseQuestion }[];
  /** The place of the mistake. */
  right: number;
}

export interface Lesson {
  belief: Belief;
  example: Example;
  /** Whether the example is the student's own answer. */
  isOwn: boolean;
  prediction: Choice;
  hunt: Hunt;
}

export function lessonOn(
  tutor: Tutor,
  id: string,
  own: Reply | undefined,
  random: Random,
  settings: ReadingSettings,
): Lesson {
  const belief = tutor.belief(id);
  const isShown = own && tutor.judge(own).observation?.matches.some((match) => match.id === id);
  const shown = isShown ? tutor.demonstrate(id, own.question, own.answer) : null;
  const example =
    own && shown ? { ...shown, question: own.question } : drawExample(tutor, id, [], random);
  return {
    belief,
    example,
    isOwn: shown !== null,
    prediction: predictionFor(example, settings),
    hunt: huntIn(tutor, id, example.question, random),
  };
}

/** Of a few, one with the belief's picture if any has it, and then the one whose slip comes latest. */
export function drawExample(tutor: Tutor, id: string, asked: string[], random: Random): Example {
  const drawn = Array.from({ length: DRAWS }, () => tutor.drawFresh(id, asked, random));
  const examples = drawn.flatMap((question) => {
    const shown = tutor.demonstrate(id, question);
    return shown ? { ...shown, question } : [];
  });
  const worth = (one: Example) => (one.picture ? 100 : 0) + slipIn(one);
  const [best] = examples.sort((a, b) => worth(b) - worth(a));
  if (!best) throw new Error(`The questions for ${id} do not show its belief.`);
  return best;
}

const slipIn = ({ steps }: Example) => steps.findIndex(({ mistake }) => mistake);

function predictionFor({ question, answer, expected }: Example, settings: ReadingSettings): Choice {
  const bare = (text: string) =>
    question.task && 'unit' in question.task ? text.replace(UNIT, '') : text;
  const excess = valueOf(bare(answer), settings) - valueOf(bare(expected), settings);
  if (question.code === undefined && Math.abs(excess) > 1e-12) {
    return { options: ['Too small', 'Just right', 'Too large'], right: excess < 0 ? 0 : 2 };
  }
  return { options: ['It is right', 'Something is wrong'], right: 1 };
}

/** NaN for anything but a bare number with one reading. */
function valueOf(text: string, settings: ReadingSettings): number {
  const read = readMaths(text, settings);
  if (read.kind !== 'read' || read.readings.length > 1) return NaN;
  const [line] = read.readings;
  return isExpr(line) ? approximate(line) : NaN;
}

function huntIn(tutor: Tutor, id: string, seen: PractiseQuestion, random: Random): Hunt {
  const example = drawExample(tutor, id, [wholeText(seen)], random);
  // Where the slip is the very first line, picking that line takes no thought.
  if (slipIn(example) > 1) {
    const options = example.steps.slice(1).map(({ maths }) => ({ text: maths }));
    return { example, options, right: slipIn(example) - 1 };
  }
  const { topic } = tutor.belief(id);
  const neighbours = tutor.beliefs.filter((one) => one.topic === topic && one.id !== id);
  const taken = [wholeText(example.question)];
  const sound: Hunt['options'] = [];
  // A belief with few questions borrows from its topic.
  for (const from of [id, id, ...random.shuffle(neighbours).map((one) => one.id)]) {
    if (sound.length === SOUND_ANSWERS) break;
    const question = tutor.drawFresh(from, taken, random);
    const shown = taken.includes(wholeText(question)) ? null : tutor.demonstrate(from, question);
    taken.push(wholeText(question));
    if (shown) sound.push({ question, text: shown.expected });
  }
  const slip = { question: example.question, text: example.answer };
  const options = random.shuffle([slip, ...sound]);
  return { example, options, right: options.indexOf(slip) };
}
