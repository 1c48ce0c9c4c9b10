import type { Command } from 'commander';
import type { CommandEntry } from '../entries';
import { addExamples } from '../flags';

const MODELS: CommandEntry[] = [
  ['classifier', 'train the classifier of wrong steps', () => import('./train/classifier')],
  ['ranking', 'fit the weights of the shipped ranking', () => import('./train/ranking')],
  ['lora', "tune MISTAKE's two adapters on a data set", () => import('./train/lora')],
  ['export', 'write training sets for TRL or mlx-lm', () => import('./train/export')],
  ['import', 'convert an adapter from TRL to GGUF', () => import('./train/import')],
];

export async function define(command: Command, args: string[]): Promise<void> {
  command.description('Trains a model on this machine.');
  addExamples(command, ['whywrong train classifier --steps our-steps.csv --out our-classifier']);
  for (const [name, summary, load] of MODELS) {
    const subcommand = command.command(name).summary(summary);
    if (args.includes(name)) await (await load()).define(subcommand, args);
  }
}
