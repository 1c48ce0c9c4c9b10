import type { Command } from 'commander';
import { systemClock } from '../../adapters/clock';
import { scoreModel } from '../../bench/scorecard/score-model';
import { usesOf } from '../../bench/scorecard/scorecard';
import { InputError } from '../../domain/input-error';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { saveFile } from '../io/data-set-file';
import { printJson, printText, showProgress } from '../io/output';
import { LINES_AT_ONCE, openLanguageModel } from '../models/open';

export function define(command: Command): void {
  command
    .description(
      'Scores a language model on our own questions, and says what it is good enough for.',
    )
    .option('--out <file>', 'save the scorecard, for `diagnose --scorecard`')
    .action(run);
  addSharedFlags(command, ['json', 'endpoint', 'model']);
  addExamples(command, [
    'whywrong scorecard --endpoint http://localhost:8080 --out scorecard.json',
  ]);
}

async function run(flags: SharedFlags & { out?: string }): Promise<void> {
  const model = await openLanguageModel(flags);
  if (!model) throw new InputError('Give the language model with --endpoint.');
  const job = { clock: systemClock, onProgress: showProgress('Scoring'), atOnce: LINES_AT_ONCE };
  const card = await scoreModel(model, job);
  const report = { ...card, uses: usesOf(card) };
  const lines = report.uses.map(
    ({ use, isGoodEnough, why }) => `${use}: ${isGoodEnough ? 'yes' : 'no'}. ${why}`,
  );
  const speed = `Speed: ${card.secondsPerReply} seconds for each reply.`;
  await (flags.json ? printJson(report) : printText([...lines, speed].join('\n')));
  if (flags.out) await saveFile(flags.out, `${JSON.stringify(report, null, 2)}\n`);
}
