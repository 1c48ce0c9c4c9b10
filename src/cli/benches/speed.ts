import { systemClock } from '../../adapters/clock';
import { measureSpeed, type Peer } from '../../bench/speed';
import { InputError } from '../../domain/input-error';
import { formatTable } from '../io/table';
import type { RunBench } from './bench';
import { readChosenQuestions } from './eedi-data';

async function loadPeer(): Promise<Peer> {
  const { ComputeEngine } = await import('@cortex-js/compute-engine').catch(() => {
    throw new InputError('The peer is not installed. Run this from a clone, after "npm install".');
  });
  const engine = new ComputeEngine();
  return (left, right) => engine.parse(left).isEqual(engine.parse(right));
}

export const run: RunBench = async (flags) => {
  const questions = await readChosenQuestions(flags);
  const result = measureSpeed(questions, await loadPeer(), systemClock, flags.seed);

  const row = (name: string, times: typeof result.diagnosis & { ratio?: number }) => [
    name,
    ...[times.medianMs, times.p95Ms, times.maxMs].map((ms) => ms.toFixed(3)),
    times.ratio?.toFixed(2) ?? '',
  ];
  const table = formatTable([
    ['', 'Median ms', '95th percentile', 'Slowest', 'Our median ÷ theirs'],
    row('Whole diagnosis', result.diagnosis),
    row('Compute Engine, question and answer', result.peerOnQuestion),
    row('Compute Engine, key and answer', result.peerOnKey),
    row('Diagnosis of questions in words, against the second row', result.worded),
  ]);
  return {
    figures: { split: flags.split, ...result },
    text: `${result.answers} wrong answers to calculations in Eedi's ${flags.split} split\n${table}`,
  };
};
