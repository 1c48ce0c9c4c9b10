import { measureFalseAlarms } from '../../bench/false-alarms';
import { formatTable } from '../io/table';
import { listFailures, share, type RunBench } from './bench';

const SOLUTIONS = 5000;

export const run: RunBench = async (flags) => {
  const { failures, ...counts } = measureFalseAlarms(flags.limit ?? SOLUTIONS, flags.seed);
  const verdicts = ['incorrect', 'unhelpful', 'unreadable'] as const;
  const table = formatTable([
    ['Correct solutions', counts.solutions],
    ...verdicts.map((verdict) => [`Lines called ${verdict}`, share(counts[verdict], counts.lines)]),
  ]);
  const listed = flags.failures && failures;
  return { figures: { ...counts, failures: listed }, text: table + listFailures(listed) };
};
