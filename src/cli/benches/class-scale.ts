import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { openMemoryStore } from '../../adapters/memory-store';
import { median } from '../../bench/statistics';
import { classReport } from '../../classroom/report/class-report';
import { saveClass } from '../../classroom/saved-classes';
import { plantedClass } from '../../classroom/simulated/measure-detection';
import { resultsCsv } from '../../classroom/simulated/results-csv';
import { seededRandom } from '../../domain/random';
import { readResults } from '../../formats/results/read-results';
import { analyseResults } from '../../classroom/one-off-class';
import { markingOptions } from '../class/marking-options';
import { formatTable } from '../io/table';
import type { BenchFlags, RunBench } from './bench';

const PUPILS = [1_000, 10_000];
const ROUNDS = 5;

function heapAfterCollecting(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

/** Reads, marks, weighs, reports and saves. The memory is what all of those results hold at the end. */
async function measure(bytes: Uint8Array, flags: BenchFlags) {
  const heap = heapAfterCollecting();
  // Processor time, as the clock on a busy machine would count other programs' work too.
  const start = process.cpuUsage();
  const analysed = await analyseResults(
    await readResults([{ path: 'class.csv', bytes }]),
    markingOptions(flags),
  );
  const report = classReport(analysed.classroom, analysed.analysis);
  const store = await openMemoryStore();
  await saveClass(store, undefined, { classroom: analysed.classroom, revision: '1' });
  const { user, system } = process.cpuUsage(start);
  const megabytes = (heapAfterCollecting() - heap) / 1e6;
  store.close();
  return {
    answers: analysed.results.responses.length,
    pupils: report.pupils.length,
    ms: (user + system) / 1000,
    megabytes,
  };
}

export const run: RunBench = async (flags) => {
  const files = PUPILS.map((pupils) => {
    return resultsCsv(
      plantedClass({ pupils, prevalence: 0.15, slips: 'wide' }, seededRandom(flags.seed)).results,
    );
  });
  const runs: Awaited<ReturnType<typeof measure>>[][] = files.map(() => []);
  // The first round only warms up, or compiling would be counted against the small class.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [size, file] of files.entries()) {
      const result = await measure(file, flags);
      if (round > 0) runs[size]?.push(result);
    }
  }

  const sizes = runs.map((rounds) => ({
    answers: rounds[0]?.answers ?? 0,
    ms: median(rounds.map(({ ms }) => ms)),
    megabytes: median(rounds.map(({ megabytes }) => megabytes)),
  }));
  const ratio = (field: 'ms' | 'megabytes') =>
    (sizes[1]?.[field] ?? NaN) / (sizes[0]?.[field] ?? NaN);
  const table = formatTable([
    ['Answers', 'Processor ms', 'Heap MB'],
    ...sizes.map(({ answers, ms, megabytes }) => [answers, ms.toFixed(0), megabytes.toFixed(1)]),
    ['Ratio', ratio('ms').toFixed(1), ratio('megabytes').toFixed(1)],
  ]);
  return {
    figures: { simulated: true, sizes, timeRatio: ratio('ms'), memoryRatio: ratio('megabytes') },
    text: `Simulated classes, the median of ${ROUNDS} rounds\n${table}`,
  };
};
