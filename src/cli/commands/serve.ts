import type { Command } from 'commander';
import { addExamples, addSharedFlags, wholeNumber, type SharedFlags } from '../flags';
import { besideProgram, modelsFolder } from '../folders';
import { print, warn } from '../io/output';
import { startServer } from '../serve/start-server';

interface Flags extends SharedFlags {
  port: number;
  host: string;
}

export function define(command: Command): void {
  command
    .description('Serves the app, and the downloaded models under /models/.')
    .option('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 4173)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .action(run);
  addSharedFlags(command, ['models']);
  addExamples(command, ['whywrong serve --port 8080']);
}

async function run(flags: Flags): Promise<void> {
  const { url } = await startServer({
    appFolder: besideProgram('../app'),
    modelsFolder: modelsFolder(flags),
    offersModels: flags.models !== undefined,
    port: flags.port,
    host: flags.host,
  });
  await print(`Whywrong is running at ${url} (press Ctrl+C to stop)`);
  if (!/^(localhost|127\.[\d.]+|::1)$/.test(flags.host)) {
    warn('Other devices get plain http. For downloaded models and offline use, they need https.');
  }
}
