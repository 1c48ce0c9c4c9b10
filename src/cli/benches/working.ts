import { measureFalseAlarms } from '../../bench/false-alarms';
import { scoreSolutions } from '../../bench/marked-solutions';
import { seededRandom } from '../../domain/random';
import { formatTable } from '../io/table';
import { listFailures, share, type BenchFlags, type RunBench } from './bench';
import { readSolutions } from './working-data';

const SOLUTIONS = 5000;

export const run: RunBench = async (flags) => {
  return flags.data === undefined
    ? onWrittenSolutions(flags)
    : onMarkedSolutions(flags.data, flags);
};

async function onMarkedSolutions(folder: string, flags: BenchFlags) {
  const all = await readSolutions(folder, flags.split);
  const sample = flags.limit ? seededRandom(flags.seed).shuffle(all).slice(0, flags.limit) : all;
  const { right, slips, failures } = scoreSolutions(sample);
  const table = formatTable([
    ['Rows', flags.split],
    ['Right solutions flagged', share(right.flagged, right.solutions)],
    ['Algebraic or arithmetical errors flagged', share(slips.flagged, slips.solutions)],
    ['Lines of right solutions not read', share(right.unreadable, right.lines)],
    ['Lines of right solutions taken on trust', share(right.onTrust, right.lines)],
  ]);
  const listed = flags.failures && failures;
  const figures = { split: flags.split, right, slips, failures: listed };
  return { figures, text: table + listFailures(listed) };
}

function onWrittenSolutions(flags: BenchFlags) {
  const { failures, ...counts } = measureFalseAlarms(flags.limit ?? SOLUTIONS, flags.seed);
  const verdicts = ['incorrect', 'unhelpful', 'unreadable'] as const;
  const table = formatTable([
    ['Correct solutions', counts.solutions],
    ...verdicts.map((verdict) => [`Lines called ${verdict}`, share(counts[verdict], counts.lines)]),
  ]);
  const listed = flags.failures && failures;
  return { figures: { ...counts, failures: listed }, text: table + listFailures(listed) };
}
