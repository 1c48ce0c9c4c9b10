import type { Attempt, Question, ReadingSettings } from '../domain/attempt';
import type { Step } from '../domain/finding';
import { InputError } from '../domain/input-error';
import { seededRandom } from '../domain/random';
import { soleTask, type Understood } from '../maths/answers/understood';
import type { Line } from '../maths/notation/tree';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { printAnswer } from '../maths/print/print-answer';
import type { Solved } from '../maths/work/solved';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { understand } from '../reading/understand';
import { stepsOf } from '../replay/runs';
import { harmfulRuns } from '../replay/simulate';
import { givesUp, isLackOfAFact } from '../retrieval/manner';
import { answerTexts } from '../retrieval/probes';
import { cluesOf, type Clues, type Lead } from '../retrieval/query';
import type { Ranker } from '../retrieval/ranker';
import { catalogue } from './catalogue';
import { diagnose } from './diagnose';

import { leadOf, toQuery } from './to-query';
import { stepsInUsersNotation } from './users-notation';

export interface SimulationRequest extends Question {
  /** A record's id, or any sentence. */
  misconception: string;
}

export interface Simulation {
  /** Null when there are no options, and no rule to go on. */
  answer: string | null;
  /** Its place among the options, when there are some. */
  option: number | null;
  steps: Step[];
  /** `replayed` when a rule gave the answer, `suggested` when wording chose an option, and otherwise `guess`. */
  evidence: 'replayed' | 'suggested' | 'guess';
  /** The record whose rule was run. */
  id?: string;
  /** With no answer: why there is none. */
  whyNot?: string;
}

export interface SimulationOptions {
  /** Compares sentences. The built-in catalogue's ranker, with or without embeddings. */
  ranker: Ranker;
  settings?: ReadingSettings;
  seed?: number;
  signal?: AbortSignal;
}

/** From this likeness on, a sentence and a rule are taken for the same belief. */
const SAME_BELIEF = 0.3;
/** An option that no rule explains is likelier than one that a rule explains by a quite different belief. */
const UNEXPLAINED = 0.1;
const FAINT = 0.05;
const MANNER = 0.08;
/** Brings the log of a chance to the scale of a likeness. */
const LEADING_BACK = 0.15;

/** What a student with this belief answers, by the rules and by wording, with no language model. */
export async function simulateByRule(
  request: SimulationRequest,
  options: SimulationOptions,
): Promise<Simulation> {
  const named = catalogue().find(
    ({ id, belief }) => id === request.misconception || belief === request.misconception,
  );
  const sentence = named?.belief ?? request.misconception.trim();
  if (!sentence) throw new InputError('The misconception is empty.');
  if (!named && /^[a-z\d]+(?:-[a-z\d]+)+$/.test(sentence))
    throw new InputError(`There is no misconception with the id “${sentence}”.`);

  const understood = understand(request, options.settings);
  const solved = soleTask(understood);
  const likenessTo = async (beliefs: Lead[]) => {
    if (named?.executable && solved) return beliefs.map(({ id }) => Number(id === named.id));
    const wordings = beliefs.flatMap(({ symptom, belief, slip }) => [symptom, belief, slip]);
    const scores = await options.ranker.compare(sentence, wordings, options.signal);
    return beliefs.map((_, index) => Math.max(...scores.slice(3 * index, 3 * index + 3)));
  };
  const byRule = solved ? await closestRule(solved, likenessTo, options) : null;
  // A known belief that does no harm here leaves the right answer.
  const exact =
    byRule ?? (solved && named?.executable ? rightWay(solved, named.id, options) : null);

  const choices = request.options ?? [];
  if (choices.length > 0)
    return chooseOption(request, sentence, named?.executable ? exact : null, likenessTo, options);
  if (!solved) return unanswered(`The question was not understood. ${whyUnread(understood)}`);
  // Wording is too loose to find a sentence's rule in the whole catalogue, and so to call it harmless.
  return (
    exact ?? unanswered('No rule acts that belief out on this question. It may do no harm here.')
  );
}

function unanswered(whyNot: string): Simulation {
  return { answer: null, option: null, steps: [], evidence: 'guess', whyNot };
}

function whyUnread({ readings, reason }: Understood): string {
  return readings.length > 1
    ? 'It can be read in more than one way.'
    : reason.replace(/ Give the calculation.*/, '');
}

type Likeness = (beliefs: Lead[]) => Promise<number[]>;

function asSimulation(
  solved: Solved,
  line: Line,
  steps: Step[],
  id: string,
  settings: ReadingSettings = {},
): Simulation {
  const answer = withDecimalMark(printAnswer({ line, unit: solved.task.unit }), settings);
  return {
    answer,
    option: null,
    steps: stepsInUsersNotation(steps, settings),
    evidence: 'replayed',
    id,
  };
}

function rightWay(solved: Solved, id: string, { settings }: SimulationOptions): Simulation {
  return asSimulation(solved, solved.answer, solved.steps, id, settings);
}

/** Only the rules that change this question's answer are compared with the sentence. */
async function closestRule(
  solved: Solved,
  likenessTo: Likeness,
  { settings }: SimulationOptions,
): Promise<Simulation | null> {
  const runs = harmfulRuns(solved, MATHS_RULES);
  const beliefs = runs.map((run) => ({
    ...(run.records[0] as CatalogueRecord),
    steps: stepsOf(solved, run),
  }));
  const scores = await likenessTo(beliefs.map(leadOf));
  const place = scores.indexOf(Math.max(SAME_BELIEF, ...scores));
  const [run, belief] = [runs[place], beliefs[place]];
  return run && belief ? asSimulation(solved, run.answer, belief.steps, belief.id, settings) : null;
}

async function chooseOption(
  request: SimulationRequest,
  sentence: string,
  exact: Simulation | null,
  likenessTo: Likeness,
  options: SimulationOptions,
): Promise<Simulation> {
  const { options: choices = [], correct, ...question } = request;
  const candidates = [];
  for (const [option, answer] of choices.entries()) {
    const attempt = { ...question, options: choices, correct, answer };
    const isRight = diagnose(attempt, options.settings).verdict === 'correct';
    if (isRight && exact && !exact.steps.some(({ mistake }) => mistake))
      return { ...exact, answer, option };
    if (!isRight)
      candidates.push({
        answer,
        option,
        ...(await support(attempt, sentence, likenessTo, options)),
      });
  }

  // Shuffled, so that a tie does not always go to the first option.
  const [top, next] = seededRandom(options.seed ?? 1)
    .shuffle(candidates)
    .toSorted((a, b) => b.score - a.score);
  if (!top) return { answer: choices[0] ?? null, option: 0, steps: [], evidence: 'guess' };
  const { answer, option, finding } = top;
  if (finding) {
    const { findings } = diagnose({ ...request, answer }, options.settings);
    const steps = findings.find(({ id }) => id === finding.id)?.steps ?? [];
    return { answer, option, steps, evidence: 'replayed', id: finding.id };
  }
  return {
    answer,
    option,
    steps: [],
    evidence: next && top.score - next.score < FAINT ? 'guess' : 'suggested',
  };
}

/** How well the sentence fits this wrong option, and the rule that says the same, if one does. */
async function support(
  attempt: Attempt,
  sentence: string,
  likenessTo: Likeness,
  options: SimulationOptions,
) {
  const query = toQuery(attempt, options.settings);
  const { replayed = [], hinted = [] } = query;
  const [byRule, byHint] = [await likenessTo(replayed), await likenessTo(hinted)];
  const closest = Math.max(...byRule);

  const clues = cluesOf(query);
  const byAnswer = await options.ranker.compare(sentence, answerTexts(clues), options.signal);
  const byWording = byAnswer.reduce((sum, score) => sum + score) / 2 + fitOfManner(sentence, clues);

  const byBelief = replayed.length > 0 ? closest : Math.max(UNEXPLAINED, ...byHint);
  // MISTAKE's cycle, by retrieval: the belief should be what this option is then put down to.
  const byCycle = await options.ranker.leadsBack(query, sentence, options.signal);
  return {
    score: byBelief + byWording + LEADING_BACK * byCycle,
    finding: closest >= SAME_BELIEF ? replayed[byRule.indexOf(closest)] : undefined,
  };
}

function fitOfManner(sentence: string, clues: Clues): number {
  // One belief seldom explains two misjudged claims.
  if (clues.accepted && clues.rejected) return -MANNER;
  const isLack = isLackOfAFact(sentence);
  if (clues.accepted) return isLack ? 0 : MANNER;
  if (givesUp(clues)) return isLack ? MANNER : -MANNER;
  return 0;
}
