import { EventEmitter } from 'node:events';
import type { ServerResponse } from 'node:http';
import { describe, expect, it } from 'vitest';
import { CPU_OFFERS } from '../../../src/adapters/device/offered-models';
import { hubSource, serverSource } from '../../../src/adapters/model-files/http-source';
import { installModel } from '../../../src/adapters/model-files/install-model';
import { ModelShelf } from '../../../src/adapters/model-files/model-shelf';
import type { ModelSource } from '../../../src/adapters/model-files/model-source';
import { planModel } from '../../../src/adapters/model-files/plan-model';
import { serveForTest } from '../../models/loopback';
import { memoryCaches } from '../../models/memory-caches';
import { ggufBytes, hubListing } from '../../models/mock-hub';

type Send = (response: ServerResponse, rest: Buffer, events: EventEmitter) => void;

const spec = CPU_OFFERS.small;
const BYTES = ggufBytes(300_000);

const whole: Send = (response, rest) => response.end(rest);
const refuse: Send = (response) => response.destroy();
/** Sends 5,000 bytes, and drops the line once they are stored. */
const cut: Send = (response, rest, events) => {
  response.write(rest.subarray(0, 5000));
  events.once('stored 5000', () => response.destroy());
};

async function setUp(...sends: Send[]) {
  const events = new EventEmitter();
  const hub = { sends, bytes: BYTES, ranges: true, starts: [] as number[] };
  const url = await serveForTest((request, response) => {
    if (request.url === `/api/models/${spec.repository}/tree/main`) {
      return response.end(JSON.stringify(hubListing({ [spec.file]: hub.bytes })));
    }
    if (!request.url!.endsWith(spec.file)) return response.writeHead(404).end();
    const from = hub.ranges ? Number(request.headers.range?.match(/\d+/) ?? 0) : 0;
    response.statusCode = from ? 206 : 200;
    response.setHeader('content-length', hub.bytes.length - from);
    if (request.method === 'HEAD') return response.end();
    hub.starts.push(from);
    (hub.sends.shift() ?? whole)(response, hub.bytes.subarray(from), events);
  });
  const caches = memoryCaches();
  const shelf = new ModelShelf(caches);
  const progress: any[] = [];

  async function install(source: ModelSource = hubSource(spec, url)) {
    const onProgress = (report: any) => {
      progress.push(report);
      events.emit(`stored ${report.done}`);
    };
    await installModel(await planModel(spec, source), {
      shelf,
      source,
      onProgress,
      partBytes: 1000,
    });
  }
  async function expectStored(bytes = BYTES) {
    const model = (await shelf.find(spec.id))!;
    expect(model).toMatchObject({ whole: true, storedBytes: bytes.length });
    const stored = await (await shelf.read(spec.id, model.files[0]!)).arrayBuffer();
    expect(bytes.equals(Buffer.from(stored))).toBe(true);
  }
  return { url, hub, caches, shelf, progress, install, expectStored };
}

describe('installing a model', () => {
  it('stores it, reporting progress up to the size that the hub lists', async () => {
    const { install, expectStored, progress } = await setUp();
    await install();
    await expectStored();
    const counts = progress.map(({ done }) => done);
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toEqual({
      stage: 'verifying',
      done: 300_000,
      total: 300_000,
    });
  });

  it('connects again by itself after a break', async () => {
    const { install, expectStored, hub } = await setUp(cut);
    await install();
    await expectStored();
    expect(hub.starts).toEqual([0, 5000]);
  });

  it.each([true, false])('resumes a cut download (server has ranges: %s)', async (ranges) => {
    const { install, expectStored, hub, shelf } = await setUp(cut, refuse);
    hub.ranges = ranges;
    await expect(install()).rejects.toMatchObject({ problem: 'cut-off' });
    expect(await shelf.find(spec.id)).toMatchObject({ whole: false, storedBytes: 5000 });
    await install();
    await expectStored();
    expect(hub.starts.at(-1)).toBe(ranges ? 5000 : 0);
  });

  it('gives up on a server that has gone silent', async () => {
    const { install, url } = await setUp(() => {});
    await expect(install(serverSource(spec, url, 50))).rejects.toMatchObject({
      problem: 'cut-off',
    });
  });

  it('starts again when the published file has changed since the cut', async () => {
    const { install, expectStored, hub } = await setUp(cut, refuse);
    await install().catch(() => {});
    hub.bytes = ggufBytes(BYTES.length, 7);
    await install();
    await expectStored(hub.bytes);
  });

  it.each<[string, Send]>([
    ['damaged', (response, rest) => response.end(ggufBytes(rest.length, 1))],
    [
      'shorter',
      (response, rest) => response.setHeader('content-length', 9).end(rest.subarray(0, 9)),
    ],
    ['longer', (response) => response.setHeader('content-length', 4e5).end(ggufBytes(4e5))],
  ])('keeps nothing of a file that is %s, and can try again', async (how, send) => {
    const { install, expectStored, shelf } = await setUp(send);
    await expect(install()).rejects.toThrow(`is ${how}`);
    expect(await shelf.find(spec.id)).toMatchObject({ whole: false, storedBytes: 0 });
    await install();
    await expectStored();
  });

  it('does not store a web page that was sent in place of the file', async () => {
    const page: Send = (response, rest) =>
      response.setHeader('content-type', 'text/html').end(rest);
    const { install } = await setUp(page);
    await expect(install()).rejects.toThrow(/answered with a web page/);
  });

  it('names a file that the server lacks', async () => {
    const { url } = await setUp();
    const other = CPU_OFFERS.large;
    await expect(planModel(other, serverSource(other, url))).rejects.toThrow(/1\.5b.*status 404/);
  });

  it('keeps what fitted on a full disk, and goes on once there is room', async () => {
    const { install, expectStored, caches, hub } = await setUp();
    caches.quota = 200_000;
    await expect(install()).rejects.toMatchObject({ problem: 'disk-full' });
    caches.quota = Infinity;
    await install();
    await expectStored();
    expect(hub.starts.at(-1)).toBeGreaterThan(0);
  });

  it('is no longer whole once a part has gone, and mends', async () => {
    const { install, expectStored, caches, shelf } = await setUp();
    await install();
    const cache = await caches.open('whywrong-models');
    await cache.delete((await cache.keys())[2]!);
    expect(await shelf.find(spec.id)).toMatchObject({ whole: false });
    await install();
    await expectStored();
  });

  it('frees every byte when the model is deleted', async () => {
    const { install, caches, shelf } = await setUp();
    await install();
    await shelf.remove(spec.id);
    expect([await shelf.list(), caches.usage()]).toEqual([[], 0]);
  });
});

describe('a hub that has had too many requests', () => {
  const busy =
    (headers: Record<string, string>): Send =>
    (response) =>
      response.writeHead(429, { ...headers, 'content-length': 0 }).end();

  it('is waited for', async () => {
    const { install, expectStored } = await setUp(busy({ ratelimit: '"resolvers";r=0;t=0' }));
    await install();
    await expectStored();
  });

  it('is named, with the time to come back, if the wait is long', async () => {
    const { install } = await setUp(busy({ 'retry-after': '3600' }));
    await expect(install()).rejects.toThrow(
      /too many requests from this network. Try again in 60 min/,
    );
  });
});
