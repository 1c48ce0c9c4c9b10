import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer, type RunningServer } from '../../src/cli/serve/start-server';
import { SECURITY_HEADERS } from '../../src/hosting/security-headers';

const root = mkdtempSync(join(tmpdir(), 'whywrong-serve-'));
const appFolder = join(root, 'app');
let server: RunningServer;

const get = (path: string, init?: RequestInit) => fetch(server.url + path, init);

beforeAll(async () => {
  const files = {
    'app/index.html': '<h1>App</h1>',
    'app/assets/main.js': 'export {};',
    'app/assets/engine.wasm': 'wasm',
    'app/.hidden': 'hidden',
    'models/tiny/weights.onnx': '0123456789',
    'models/tiny/config.json': '{}',
    'models/tiny/marks.json': '{}',
    'models/marks.csv': 'Name,Mark',
    'outside.txt': 'outside',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  symlinkSync(join(root, 'outside.txt'), join(appFolder, 'link.txt'));
  server = await startServer({ appFolder, modelsFolder: join(root, 'models'), port: 0 });
});

afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

test('listens on loopback by default', () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
});

test.each([
  ['', 200, 'text/html'],
  ['?from=bookmark', 200, 'text/html'],
  ['assets/main.js', 200, 'text/javascript'],
  ['assets/engine.wasm', 200, 'application/wasm'],
  ['models/tiny/weights.onnx', 200, 'application/octet-stream'],
  ['models/tiny/config.json', 200, 'application/json'],
  ['models/tiny/tokenizer.json', 404, 'text/plain'],
  ['models/tiny/marks.json', 404, 'text/plain'],
  ['models/marks.csv', 404, 'text/plain'],
  ['assets/', 404, 'text/plain'],
  ['.hidden', 404, 'text/plain'],
  ['link.txt', 404, 'text/plain'],
  ['..%2Foutside.txt', 404, 'text/plain'],
  ['models/..%2Foutside.txt', 404, 'text/plain'],
  ['%zz', 400, 'text/plain'],
])('/%s gives %i as %s, with the security headers', async (path, status, type) => {
  const response = await get(path);
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toContain(type);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) {
    expect(response.headers.get(name)).toBe(value);
  }
});

test.each([
  ['bytes=2-4', 206, '234', 'bytes 2-4/10'],
  ['bytes=7-', 206, '789', 'bytes 7-9/10'],
  ['bytes=-2', 206, '89', 'bytes 8-9/10'],
  ['bytes=8-99', 206, '89', 'bytes 8-9/10'],
  ['bytes=0-1,4-5', 200, '0123456789', null],
  ['bytes=10-', 416, 'Range Not Satisfiable\n', 'bytes */10'],
])('Range: %s', async (range, status, body, contentRange) => {
  const response = await get('models/tiny/weights.onnx', { headers: { range } });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-range')).toBe(contentRange);
  expect(await response.text()).toBe(body);
});

test('does not send an unchanged file twice', async () => {
  const tag = (await get('', { method: 'HEAD' })).headers.get('etag')!;
  expect((await get('', { headers: { 'if-none-match': tag } })).status).toBe(304);
});

test('accepts no uploads', async () => {
  expect((await get('', { method: 'POST', body: 'x' })).status).toBe(405);
});

test('says when the port is taken, or the app is not built', async () => {
  const port = Number(new URL(server.url).port);
  await expect(startServer({ appFolder, port })).rejects.toThrow(`Port ${port} is taken`);
  await expect(startServer({ appFolder: root, port: 0 })).rejects.toThrow('npm run build');
});
