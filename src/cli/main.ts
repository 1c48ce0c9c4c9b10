#!/usr/bin/env node
import { runProgram } from './program';

// A reader that has seen enough, such as `head`, closes the pipe. That is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`whywrong: Cannot write the output: ${error.message}\n`);
  process.exit(2);
});

// Not a top-level await: commands that load later may import from this bundle's entry.
void runProgram(process.argv.slice(2));
