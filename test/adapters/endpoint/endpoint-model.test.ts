import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import { createEndpointModel } from '../../../src/adapters/endpoint/endpoint-model';
import { ask, pieces } from '../../contracts/language-model';
import { serveForTest } from '../../models/loopback';

type Reply = (response: ServerResponse) => void;

const STREAM = { 'content-type': 'text/event-stream' };
const event = (content: string) =>
  `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;
const hello: Reply = (response) =>
  response.writeHead(200, STREAM).end(`${event('Hello')}data: [DONE]\n\n`);
const status =
  (code: number, body = '', headers = {}): Reply =>
  (response) =>
    response.writeHead(code, headers).end(body);

/** The server gives each reply in turn, and repeats the last. */
async function endpoint(replies: Reply[], { path = '', ...options }: any = {}) {
  const requests: any[] = [];
  const url = await serveForTest(async (request, response) => {
    const count = requests.push({
      url: request.url,
      ...request.headers,
      body: await json(request),
    });
    (replies[count - 1] ?? replies.at(-1)!)(response);
  });
  const model = createEndpointModel({ url: url + path, firstWaitMs: 1, ...options });
  const reply = async (signal?: AbortSignal) =>
    (await pieces(model.generate(ask('Hi'), signal))).join('');
  return { requests, reply };
}

describe('the endpoint engine', () => {
  it.each([
    ['', '/v1/chat/completions'],
    ['/v1/', '/v1/chat/completions'],
    ['/openai/v1/chat/completions', '/openai/v1/chat/completions'],
  ])('takes an address that ends in "%s"', async (path, url) => {
    const { requests, reply } = await endpoint([hello], { path, model: 'llama', apiKey: 'key' });
    await reply();
    expect(requests).toMatchObject([
      { url, authorization: 'Bearer key', body: { model: 'llama', temperature: 0 } },
    ]);
  });

  it.each(['', 'localhost:8080', 'ftp://127.0.0.1', 'http://me:secret@127.0.0.1'])(
    'refuses the address "%s"',
    (url) => expect(() => createEndpointModel({ url })).toThrow(/The endpoint must/),
  );

  it('refuses a concurrency that would never start', async () => {
    await expect(endpoint([hello], { concurrency: 0 })).rejects.toThrow(/at least 1/);
  });

  it('tries again after a busy server, a dropped line and silence', async () => {
    const dropped: Reply = (response) => response.destroy();
    const { reply } = await endpoint([status(503), dropped, () => {}, hello], { timeoutMs: 1500 });
    expect(await reply()).toBe('Hello');
  });

  it('gives up after its retries, naming the cause', async () => {
    const { requests, reply } = await endpoint([status(429, 'Slow down')], { retries: 2 });
    await expect(reply()).rejects.toThrow(/status 429, Slow down/);
    expect(requests).toHaveLength(3);
  });

  it('says that a server is silent, and tries only once more', async () => {
    const notices: string[] = [];
    const onNotice = (notice: string) => notices.push(notice);
    const { reply } = await endpoint([() => {}], { timeoutMs: 300, onNotice });
    await expect(reply()).rejects.toThrow(/silent for 0.3 s/);
    expect(notices.map((notice) => /is silent|Trying again/.exec(notice)?.[0])).toEqual([
      'is silent',
      'Trying again',
      'is silent',
    ]);
  });

  it.each([
    ['text', event('on and on and on '), {}],
    ['signs of life', ': wait\n\n', { longestMs: 50 }],
  ])('stops an endless stream of %s', async (_, chunk, options) => {
    const endless: Reply = (response) => {
      const timer = setInterval(() => response.write(chunk.repeat(50)), 1);
      response.writeHead(200, STREAM).on('close', () => clearInterval(timer));
    };
    await expect((await endpoint([endless], options)).reply()).rejects.toThrow(/kept writing/);
  });

  it('switches thinking off, unless the server refuses those fields', async () => {
    const { requests, reply } = await endpoint([status(400, 'Unknown: reasoning_effort'), hello]);
    expect([await reply(), await reply()]).toEqual(['Hello', 'Hello']);
    expect(requests.map(({ body }) => body.reasoning_effort)).toEqual([
      'none',
      undefined,
      undefined,
    ]);
  });

  it('names a reply that was cut short, and fails one that was all thinking', async () => {
    const cut = (delta: object) =>
      status(
        200,
        `data: ${JSON.stringify({ choices: [{ delta, finish_reason: 'length' }] })}\n\n`,
        STREAM,
      );
    const onNotice = vi.fn();
    const { reply } = await endpoint([cut({ content: '{"a' }), cut({ reasoning: 'Hm' })], {
      onNotice,
    });
    expect(await reply()).toBe('{"a');
    expect(onNotice).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('cut short'));
    await expect(reply()).rejects.toThrow(/cut short .* all spent on thinking/);
  });

  it('does not repeat a request that was refused', async () => {
    const { requests, reply } = await endpoint([status(404, '{"error":{"message":"No model"}}')]);
    await expect(reply()).rejects.toThrow(/status 404, No model/);
    expect(requests).toHaveLength(1);
  });

  it('does not follow a redirect', async () => {
    const { requests, reply } = await endpoint([status(307, '', { location: '/other' }), hello]);
    await expect(reply()).rejects.toThrow(/status 307/);
    expect(requests).toHaveLength(1);
  });

  it('fails a reply that ends part-way, and does not repeat its pieces', async () => {
    const { requests, reply } = await endpoint([status(200, event('Hel'), STREAM)]);
    await expect(reply()).rejects.toThrow(/stopped part-way/);
    expect(requests).toHaveLength(1);
  });

  it('reports an error that arrives inside the stream', async () => {
    const { reply } = await endpoint([status(200, 'data: {"error":"No memory"}\n\n', STREAM)]);
    await expect(reply()).rejects.toThrow(/No memory/);
  });

  it('reads a reply that was not streamed, and refuses a web page', async () => {
    const whole = JSON.stringify({ choices: [{ message: { content: 'Whole' } }] });
    const { reply } = await endpoint([status(200, whole), status(200, '<html>')]);
    expect(await reply()).toBe('Whole');
    await expect(reply()).rejects.toThrow(/not in OpenAI's chat format/);
  });

  it('can be aborted while it waits to try again', async () => {
    const { requests, reply } = await endpoint([status(429, '', { 'retry-after': '600' })]);
    const controller = new AbortController();
    const result = reply(controller.signal).catch((reason) => reason);
    await vi.waitUntil(() => requests.length > 0, 20_000);
    controller.abort('Stop');
    expect(await result).toBe('Stop');
  });

  it('keeps no more requests open than its concurrency', async () => {
    const open: ServerResponse[] = [];
    const { reply } = await endpoint([(response) => open.push(response)], { concurrency: 2 });
    const replies = Promise.all(Array.from({ length: 6 }, () => reply()));
    for (let round = 0; round < 3; round++) {
      await vi.waitUntil(() => open.length >= 2, 20_000);
      expect(open).toHaveLength(2);
      open.splice(0).forEach(hello);
    }
    expect(await replies).toEqual(Array(6).fill('Hello'));
  });
});
