import { fork } from 'node:child_process';
import { dirname, join } from 'node:path';
import type { Sandbox, SandboxEvents } from './sandboxed-runner';

const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** A process that may read only its own folder, write nothing, start nothing and compile no text. */
export async function openNodeSandbox(
  script: string,
  { onReply, onFailure }: SandboxEvents,
): Promise<Sandbox> {
  const child = fork(script, {
    execArgv: [
      PERMISSION,
      `--allow-fs-read=${join(dirname(script), '*')}`,
      '--disallow-code-generation-from-strings',
      '--experimental-vm-modules',
      '--no-warnings',
    ],
    env: {},
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let complaint = '';
  child.stderr?.on('data', (chunk) => (complaint = `${complaint}${chunk}`.slice(-400)));
  child.on('message', (text) => onReply(String(text)));
  child.on('error', ({ message }) => onFailure(message));
  child.on('close', () => onFailure(complaint.trim()));
  const kill = () => {
    process.off('exit', kill);
    child.kill('SIGKILL');
  };
  process.on('exit', kill);
  return { send: (request) => void child.send(request), kill };
}
