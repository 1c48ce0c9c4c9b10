import { measureCurriculum, type Measure } from '../../bench/curriculum';
import { openRanker } from '../../explain/ranking';
import { remembering } from '../../retrieval/embeddings';
import { showProgress } from '../io/output';
import { formatTable } from '../io/table';
import { openEmbedder, openEmbeddingStore, reportRanking } from '../models/open';
import type { RunBench } from './bench';
import { readChosenQuestions, readEediNames } from './eedi-data';

const MEASURES: Record<Measure, string> = {
  workedOut: 'Worked out with no key',
  workedOutRightly: '  of which rightly',
  replayed: 'Wrong options replayed, with the key',
  map25: 'MAP@25, nothing learned',
  map25NoSymptom: '  with no symptom lines',
  map25PaperInputs: '  with only the subject, and no key',
  simulation: 'Simulation accuracy',
  guesses: '  share that were guesses',
  withDistractors: 'Questions with distractors',
  distractorsEach: '  distractors for each',
  distractorPrecision: '  precision',
};

export const run: RunBench = async (flags) => {
  const questions = await readChosenQuestions(flags);
  const records = await readEediNames(flags);
  const bare = await openEmbedder(flags);
  const embedder = bare && remembering(bare);
  const shared = { embedder, store: embedder && (await openEmbeddingStore()), ...reportRanking() };
  const namesRanker = await openRanker({ ...shared, records });

  const rows = await measureCurriculum(questions, {
    namesRanker,
    ownRanker: await openRanker(shared),
    names: new Map(records.map(({ id, belief }) => [id, belief])),
    seed: flags.seed,
    onScored: showProgress('Scoring'),
  });

  const lines = Object.entries(MEASURES).map(([measure, label]) => {
    const estimates = rows.map((row) => row[measure as Measure]);
    const [all] = estimates;
    const interval = all ? `${all.low.toFixed(3)} to ${all.high.toFixed(3)}` : '-';
    return [label, interval, ...estimates.map((estimate) => estimate?.value.toFixed(3) ?? '-')];
  });
  const table = formatTable([
    ['', '95% interval', ...rows.map(({ kind, questions }) => `${kind} (${questions})`)],
    ...lines,
  ]);
  return {
    figures: { split: flags.split, ranker: namesRanker.kind, rows },
    text: `Eedi, ${flags.split} split, ${namesRanker.kind} ranker, no language model\n${table}`,
  };
};
