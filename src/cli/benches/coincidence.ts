import { measureCoincidence, solvedFromCatalogue, solvedFromEedi } from '../../bench/coincidence';
import { formatTable } from '../io/table';
import { listFailures, share, type RunBench } from './bench';
import { readChosenQuestions, sample } from './eedi-data';

export const run: RunBench = async (flags) => {
  const sources = [{ source: 'catalogue', solved: sample(solvedFromCatalogue(flags.seed), flags) }];
  if (flags.data) {
    const questions = await readChosenQuestions(flags);
    sources.push({ source: `Eedi ${flags.split}`, solved: solvedFromEedi(questions) });
  }

  const results = sources.map(({ source, solved }) => {
    const result = measureCoincidence(solved);
    return { source, ...result, failures: flags.failures && result.failures };
  });
  const table = formatTable([
    ['Questions', 'Near misses replayed', 'By one rule', 'By a pair', 'Right answers replayed'],
    ...results.map(({ source, questions, nearMisses, singles, pairs, ...right }) => [
      `${source} (${questions})`,
      ...[singles + pairs, singles, pairs].map((count) => share(count, nearMisses)),
      `${right.rightWithFinding} of ${right.rightAnswers}`,
    ]),
  ]);
  const listed = results.map(({ failures }) => listFailures(failures));
  return { figures: { results }, text: table + listed.join('') };
};
