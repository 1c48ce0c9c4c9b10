import { completed, knownAbout } from '../../department/diagnose-known';
import { NO_KNOWLEDGE, type Knowledge, type Known } from '../../department/knowledge';
import type { ReadingSettings } from '../../domain/attempt';
import { groupBy } from '../../domain/group-by';
import { testingOf } from '../../domain/mining';
import type { Response, SetQuestion } from '../../formats/results/results';
import type { Sitting } from '../classroom';
import { beliefsExposedBy, markAnswer, rightAnswerTo } from './mark-answer';
import { markPrograms, type Mine } from './mark-programs';
import type { Marking } from './marking';

export interface MarkedQuestion extends SetQuestion {
  /** The right answer, from the key or the engine. */
  expected?: string;
  /** The beliefs that had a chance to show here. */
  exposed: Set<string>;
  /** Its key is that of a bank question with a picture, which the results cannot show. */
  restsOnPicture?: boolean;
}

/** One distinct answer to one question, with everyone who typed exactly that. */
export interface MarkedAnswer extends Marking {
  question: MarkedQuestion;
  answer: string;
  responses: Response[];
}

export interface MarkingOptions {
  settings: ReadingSettings;
  knowledge?: Knowledge;
  mine: Mine;
  /** Does `work` on each item in turn. It is where progress is reported and a cancel is heard. */
  each<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]>;
}

type Work = Pick<Sitting, 'subject' | 'questions' | 'responses'>;

export function markSitting(work: Work, options: MarkingOptions): Promise<MarkedAnswer[]> {
  return work.subject === 'maths' ? markMaths(work, options) : markPython(work, options);
}

function markMaths(work: Work, { settings, knowledge, each }: MarkingOptions) {
  const { groups, markGroup } = distinctAnswers(work, settings, knowledge);
  return each(groups, async (group) => markGroup(group));
}

/** For a few answers, which need no progress and no way to cancel. */
export function markMathsAtOnce(
  work: Omit<Work, 'subject'>,
  settings: ReadingSettings,
  knowledge?: Knowledge,
) {
  const { groups, markGroup } = distinctAnswers(work, settings, knowledge);
  return groups.map(markGroup);
}

/** A class repeats itself, so each distinct answer is marked once. */
function distinctAnswers(
  { questions, responses }: Omit<Work, 'subject'>,
  settings: ReadingSettings,
  knowledge = NO_KNOWLEDGE,
) {
  const marked: { set: SetQuestion; known?: Known; question: MarkedQuestion }[] = [];
  function markQuestion(asked: SetQuestion) {
    const known = knownAbout(asked, knowledge);
    const set = asked.fromQuiz ? asked : completed(asked, known, settings);
    const expected = set.correct || (rightAnswerTo(set, settings) ?? undefined);
    const exposed = new Set(beliefsExposedBy(set, settings, known));
    const restsOnPicture = known?.picture !== undefined && !asked.correct && !asked.fromQuiz;
    return { set, known, question: { ...set, expected, exposed, restsOnPicture } };
  }

  function markGroup(group: [Response, ...Response[]]): MarkedAnswer {
    const [{ question: place, answer }] = group;
    const { set, known, question } = (marked[place] ??= markQuestion(
      questions[place] as SetQuestion,
    ));
    return { ...markAnswer(set, answer, settings, known), question, answer, responses: group };
  }

  const groups = groupBy(responses, ({ question, answer }) => `${question} ${answer}`);
  return { groups: [...groups.values()], markGroup };
}

// A zip does not say what the task was. When most of the class returns a value, it asked for one.
const RETURNS_A_VALUE = /^[^#\n]*\breturn\b[ \t]*[^\s#]/m;
const ASKS_FOR_A_VALUE = 'Write a function that returns its result.';
const MOST_OF_A_CLASS = 0.6;

async function markPython({ questions, responses }: Work, { mine, each }: MarkingOptions) {
  // Nothing says which beliefs an exercise could have shown.
  const exercises = questions.map((set): MarkedQuestion => ({ ...set, exposed: new Set() }));
  const mostlyReturn = new Set(
    [...groupBy(responses, ({ question }) => exercises[question])]
      .filter(
        ([, all]) =>
          all.filter(({ answer }) => RETURNS_A_VALUE.test(answer)).length >=
          Math.max(2, MOST_OF_A_CLASS * all.length),
      )
      .map(([exercise]) => exercise),
  );
  const lacksReturn = (exercise: MarkedQuestion, code: string) =>
    mostlyReturn.has(exercise) && !RETURNS_A_VALUE.test(code);

  const marked = await each([...groupBy(responses, ({ pupil }) => pupil).values()], async (own) => {
    const handedIn = own.map((response) => {
      return {
        question: exercises[response.question] as MarkedQuestion,
        answer: response.answer,
        responses: [response],
      };
    });
    const programs = handedIn.map(({ question, answer }) => ({
      code: answer,
      problem: question.problem ?? (lacksReturn(question, answer) ? ASKS_FOR_A_VALUE : undefined),
      ...testingOf(question),
    }));
    const markings = await markPrograms(programs, mine);
    return handedIn.map((one, index) => ({ ...one, ...(markings[index] as Marking) }));
  });
  return marked.flat();
}
