import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

/** The built program: `npm test` builds it first. */
const PROGRAM = resolve(process.env.WHYWRONG_PROGRAM ?? 'dist/node/whywrong.js');

/** The working folder and the cache of every run, so that no test touches the user's own. */
export const scratch = mkdtempSync(join(tmpdir(), 'whywrong-cli-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export function start(args: string[]) {
  const env = { ...process.env, XDG_CACHE_HOME: scratch, WHYWRONG_MODELS: undefined };
  const child = spawn(process.execPath, [PROGRAM, ...args], { cwd: scratch, env });
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  return child;
}

export async function whywrong(args: string[], input: string | Buffer = '') {
  const child = start(args);
  let out = '';
  let err = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (err += text));
  child.stdin.end(input);
  const [status] = await once(child, 'close');
  const json = (): any[] => out.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  return { status, out, err, json };
}

export function jsonLines(...values: unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

export function saved(name: string, content: string | Buffer): string {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A server on loopback for the length of one test. */
export async function serving(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
