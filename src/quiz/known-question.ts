// Quiz questions from a department's own patterns and its question bank.
import { builtInBelief, completed, knownAbout } from '../department/diagnose-known';
import type { Knowledge, Known, KnownWrong } from '../department/knowledge';
import { drawFrom, resultOf } from '../department/pattern';
import type { Question, ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import type { Random } from '../domain/random';
import { diagnose } from '../explain/diagnose';
import type { QuizOption, QuizQuestion } from '../formats/quiz/quiz';
import { sameAnswer } from '../maths/answers/same-answer';
import { soleTask } from '../maths/answers/understood';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { taskToRecord } from '../maths/task/record/write-record';
import { understand } from '../reading/understand';
import { buildQuestion, MOST_DISTRACTORS } from './build-question';

const DRAWS = 12;

interface Context {
  knowledge: Knowledge;
  random: Random;
  settings: ReadingSettings;
}

/** As `buildQuestion`, with the department's wrong answers before the catalogue's. `target`'s is first. */
export function buildKnownQuestion(
  asked: Question,
  { knowledge, random, settings }: Context,
  target?: string,
): QuizQuestion {
  const known = knownAbout(asked, knowledge);
  const question = completed(asked, known, settings);
  const built = buildQuestion(question, random, settings);
  if (!known) return built;

  const right = built.options.filter(({ isCorrect }) => isCorrect);
  const own = ownOptions(question, known, settings).filter(({ text }) => {
    return diagnose({ ...question, answer: text }, settings).verdict !== 'correct';
  });
  const wrong = [
    ...own.filter(({ belief }) => belief?.id === target),
    ...own,
    ...built.options.filter(({ isCorrect, text }) => !isCorrect && text !== ''),
  ].filter(({ text }, place, all) => {
    return (
      all.findIndex((one) => one.text === text || sameAnswer(one.text, text, settings)) === place
    );
  });
  const solved = question.method && soleTask(understand(question, settings));
  return {
    stem: asked.question,
    ...(known.picture && { picture: known.picture }),
    ...(solved && { task: taskToRecord(solved.task) }),
    ...(target && { target }),
    ...(wrong.length === 0 && { typed: true }),
    options: random.shuffle([...right, ...wrong.slice(0, MOST_DISTRACTORS)]),
  };
}

function ownOptions({ question }: Question, known: Known, settings: ReadingSettings): QuizOption[] {
  function textOf(wrong: KnownWrong): string | null {
    try {
      const result = 'answer' in wrong ? wrong.answer : resultOf(question, wrong.method);
      return result && withDecimalMark(result, settings);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }
  return known.wrong.flatMap((wrong) => {
    const { id, belief, feedback } = wrong;
    const text = textOf(wrong);
    if (!text) return [];
    const option: QuizOption = { text, isCorrect: false, belief: { id, belief }, feedback };
    return 'answer' in wrong ? { ...option, tagged: true } : option;
  });
}

/** A question that tests this belief, from its pattern or else from the bank. */
export function knownQuestionFor(id: string, taken: string[], context: Context) {
  const { knowledge, random, settings } = context;
  const pattern = knowledge.beliefs.find((belief) => belief.id === id)?.pattern;
  const drawn = Array.from({ length: pattern ? DRAWS : 0 }, () => () => {
    return pattern ? drawFrom(pattern, random, settings).question : '';
  });
  const banked = knowledge.questions
    .filter(({ tags }) => tags.some(({ belief }) => belief.id === id))
    .map(
      ({ question }) =>
        () =>
          question,
    );

  for (const next of [...drawn, ...random.shuffle(banked)]) {
    const question = next();
    if (taken.includes(question)) continue;
    const built = buildKnownQuestion({ question }, context, id);
    if (built.options.some(({ belief }) => belief?.id === id)) return built;
  }
  return null;
}

/** The department's beliefs that a question can test, and the built-in ones that only its bank can. */
export function knownTestable(knowledge: Knowledge): { id: string; topic: string }[] {
  const tagged = new Set(
    knowledge.questions.flatMap(({ tags }) => tags.map((tag) => tag.belief.id)),
  );
  const ruleless = [...tagged]
    .flatMap((id) => builtInBelief(id) ?? [])
    .filter((one) => !one.executable);
  return knowledge.catalogue(ruleless).filter(({ id, executable }) => executable || tagged.has(id));
}
