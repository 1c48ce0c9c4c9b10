// The rules and retrieval on Eedi, with no language model, by kind of question.
import type { Attempt } from '../domain/attempt';
import { likelyDistractors } from '../explain/distractors';
import { simulateByRule } from '../explain/simulate-by-rule';
import { diagnoseIfPossible, toQuery } from '../explain/to-query';
import { labelledAnswersOf, type EediQuestion } from '../formats/eedi-csv';
import { sameAnswer } from '../maths/answers/same-answer';
import type { OnProgress } from '../ports/job';
import type { Lead, Query } from '../retrieval/query';
import type { Ranker } from '../retrieval/ranker';
import { markWithoutKey } from './mark';
import { groupedMean, type Estimate } from './statistics';

const RANKED = 25;
const KINDS = ['calculation', 'worded', 'text options', 'picture'] as const;
type Kind = (typeof KINDS)[number];

export interface CurriculumRun {
  /** Over Eedi's own names, with nothing learned. */
  namesRanker: Ranker;
  /** Over the built-in catalogue. */
  ownRanker: Ranker;
  names: ReadonlyMap<string, string>;
  seed: number;
  onScored?: OnProgress;
}

/** For each measure, one score for each of the question's items. */
type Scores = Awaited<ReturnType<typeof scoreQuestion>>;
export type Measure = keyof Scores;

function kindOfQuestion({ question, options }: EediQuestion): Kind {
  const words = (text: string) => text.replace(/\\[a-z]+/gi, '').match(/[a-z]{3,}/gi)?.length ?? 0;
  if ([question, ...options].some((text) => /!\[|\{tabular\}/.test(text))) return 'picture';
  if (options.filter((option) => words(option) > 0).length > 2) return 'text options';
  return words(question) <= 6 ? 'calculation' : 'worded';
}

export async function measureCurriculum(questions: EediQuestion[], run: CurriculumRun) {
  const scored: { kind: Kind; scores: Scores }[] = [];
  for (const question of questions) {
    scored.push({ kind: kindOfQuestion(question), scores: await scoreQuestion(question, run) });
    run.onScored?.({ done: scored.length, total: questions.length });
  }

  const measures = Object.keys(scored[0]?.scores ?? {}) as Measure[];
  return (['all', ...KINDS] as const).map((kind) => {
    const chosen = scored.filter((one) => kind === 'all' || one.kind === kind);
    const estimates = measures.map((measure) => [
      measure,
      groupedMean(
        chosen.map(({ scores }) => scores[measure]),
        run.seed,
      ),
    ]);
    return {
      kind,
      questions: chosen.length,
      ...(Object.fromEntries(estimates) as Record<Measure, Estimate | null>),
    };
  });
}

async function scoreQuestion(source: EediQuestion, run: CurriculumRun) {
  const { question, topic, correct, options, wrong } = source;
  const { expected, verdict } = markWithoutKey(question, correct);
  const offered = likelyDistractors({ question, correct, topic }).map(({ answer }) => answer);
  const wrongReadings = wrong.flatMap(({ answer }) => markWithoutKey(question, answer).readAs);
  const isAnOption = (answer: string) =>
    wrongReadings.includes(answer) || wrong.some((one) => sameAnswer(one.answer, answer));

  const scores = {
    workedOut: [Number(expected !== null)],
    workedOutRightly: expected === null ? [] : [Number(verdict === 'correct')],
    replayed: wrong.map(({ answer }) => Number(isReplayed({ question, correct, options, answer }))),
    map25: [] as number[],
    map25PaperInputs: [] as number[],
    map25NoSymptom: [] as number[],
    simulation: [] as number[],
    guesses: [] as number[],
    withDistractors: [Number(offered.length > 0)],
    distractorsEach: offered.length > 0 ? [offered.length] : [],
    distractorPrecision: offered.map((answer) => Number(isAnOption(answer))),
  };

  for (const { misconception: label, ...attempt } of labelledAnswersOf(source)) {
    const reciprocalRank = async (query: Query) => {
      const ranked = await run.namesRanker.rank(query, RANKED);
      const place = ranked.findIndex(({ record }) => record.id === label);
      return place < 0 ? 0 : 1 / (place + 1);
    };
    const query = toQuery(attempt);
    const [subject] = topic.split(': ');
    const asInPaper = toQuery({ question, options, answer: attempt.answer, topic: subject });
    scores.map25.push(await reciprocalRank(query));
    scores.map25NoSymptom.push(await reciprocalRank(withoutSymptoms(query)));
    scores.map25PaperInputs.push(await reciprocalRank(asInPaper));

    const misconception = run.names.get(label) ?? label;
    const simulated = await simulateByRule(
      { question, topic, correct, options, misconception },
      { ranker: run.ownRanker, seed: run.seed },
    );
    scores.simulation.push(Number(simulated.answer === attempt.answer));
    scores.guesses.push(Number(simulated.evidence === 'guess'));
  }
  return scores;
}

/** Symptoms were written with Eedi's labels in view, so this puts each belief in their place. */
function withoutSymptoms(query: Query): Query {
  const plain = (leads: Lead[] = []) => leads.map((lead) => ({ ...lead, symptom: lead.belief }));
  return { ...query, replayed: plain(query.replayed), hinted: plain(query.hinted) };
}

function isReplayed(attempt: Attempt): boolean {
  return (
    diagnoseIfPossible(attempt)?.findings.some(({ evidence }) => evidence === 'replayed') ?? false
  );
}
