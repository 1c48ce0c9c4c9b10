import { ModelError } from '../../domain/model-error';
import { totalBytes, type ModelFile, type Plan } from './model-file';

export interface StoredModel extends Plan {
  storedBytes: number;
  /** Every file was verified, and is still there. */
  whole: boolean;
}

interface ShelfRecord extends Plan {
  verified: boolean;
}

const CACHE = 'whywrong-models';
// The Cache API files things under addresses. Nothing is ever fetched from this one.
const ROOT = 'https://models.invalid/';

const folderOf = (id: string) => `${ROOT}${encodeURIComponent(id)}/`;
const recordKey = (id: string) => `${folderOf(id)}record`;
const partsOf = (id: string, file: ModelFile) => `${folderOf(id)}${encodeURIComponent(file.path)}/`;

/**
 * The models kept in this browser. A file is written in parts, each named by the bytes that it
 * holds, so a download goes on from wherever it stopped.
 */
export class ModelShelf {
  constructor(private readonly storage: CacheStorage) {}

  async list(): Promise<StoredModel[]> {
    const keys = await this.#keys();
    const models = [];
    for (const { verified, ...plan } of await this.#records(keys)) {
      let storedBytes = 0;
      for (const file of plan.files) storedBytes += await this.bytesOf(plan.spec.id, file, keys);
      const whole = verified && storedBytes === totalBytes(plan.files);
      models.push({ ...plan, storedBytes, whole });
    }
    return models;
  }

  async find(id: string): Promise<StoredModel | undefined> {
    return (await this.list()).find(({ spec }) => spec.id === id);
  }

  async saveRecord({ spec, files }: Plan, verified: boolean): Promise<void> {
    const record: ShelfRecord = { spec, files, verified };
    await this.#put(CACHE, recordKey(spec.id), new Response(JSON.stringify(record)));
  }

  /** How much of a file is stored, counting from its start. */
  async bytesOf(id: string, file: ModelFile, keys?: string[]): Promise<number> {
    if (await this.#atHome(file)) return file.bytes;
    return this.#parts(id, file, keys ?? (await this.#keys())).at(-1)?.end ?? 0;
  }

  async append(id: string, file: ModelFile, start: number, part: Blob): Promise<void> {
    await this.#put(CACHE, `${partsOf(id, file)}${start}-${start + part.size}`, new Response(part));
  }

  /** The stored file. It stays on disk, however large it is. */
  async read(id: string, file: ModelFile): Promise<Blob> {
    const cache = await this.storage.open(CACHE);
    const parts = this.#parts(id, file, await this.#keys());
    const settled = await this.#atHome(file);
    const responses = settled
      ? [settled]
      : await Promise.all(parts.map(({ key }) => cache.match(key)));
    const blob = new Blob(await Promise.all(responses.map(async (part) => part?.blob() ?? '')));
    if (blob.size === file.bytes) return blob;
    throw new ModelError('not-found', `${file.path} is no longer stored. Add the model again.`);
  }

  /** Moves a verified file to where WebLLM looks for it. */
  async settle(id: string, file: ModelFile): Promise<void> {
    if (!file.home) return;
    if (!(await this.#atHome(file))) {
      await this.#put(file.home.cache, file.home.address, new Response(await this.read(id, file)));
    }
    await this.#deleteUnder(partsOf(id, file));
  }

  async discard(id: string, file: ModelFile): Promise<void> {
    await this.#deleteUnder(partsOf(id, file));
    if (file.home) await (await this.storage.open(file.home.cache)).delete(file.home.address);
  }

  /** Deletes a model, but for the files that another one shares. */
  async remove(id: string): Promise<void> {
    const records = await this.#records(await this.#keys());
    const others = records.filter(({ spec }) => spec.id !== id).flatMap(({ files }) => files);
    const shared = new Set(others.map(({ home }) => home?.address));
    for (const { home } of records.find(({ spec }) => spec.id === id)?.files ?? []) {
      if (!home || shared.has(home.address)) continue;
      await (await this.storage.open(home.cache)).delete(home.address);
    }
    // The record goes last, so a delete that is interrupted can be finished.
    await this.#deleteUnder(folderOf(id), recordKey(id));
    await this.#deleteUnder(folderOf(id));
  }

  async #keys(): Promise<string[]> {
    const requests = await (await this.storage.open(CACHE)).keys();
    return requests.map(({ url }) => url);
  }

  async #records(keys: string[]): Promise<ShelfRecord[]> {
    const cache = await this.storage.open(CACHE);
    const recordKeys = keys.filter((key) => key.endsWith('/record')).sort();
    const records = await Promise.all(
      recordKeys.map(async (key) => (await cache.match(key))?.json()),
    );
    return records.filter(Boolean);
  }

  /** The parts that follow on from each other, from the file's first byte. */
  #parts(id: string, file: ModelFile, keys: string[]): { key: string; end: number }[] {
    const prefix = partsOf(id, file);
    const byStart = new Map<number, { key: string; end: number }>();
    for (const key of keys.filter((key) => key.startsWith(prefix))) {
      const [start, end] = key.slice(prefix.length).split('-');
      byStart.set(Number(start), { key, end: Number(end) });
    }
    const parts = [];
    for (let part = byStart.get(0); part; part = byStart.get(part.end)) parts.push(part);
    return parts;
  }

  async #atHome({ home }: ModelFile): Promise<Response | undefined> {
    return home && (await this.storage.open(home.cache)).match(home.address);
  }

  async #put(cacheName: string, key: string, response: Response): Promise<void> {
    try {
      await (await this.storage.open(cacheName)).put(key, response);
    } catch (cause) {
      // A disk that fills before the quota does is reported under other names.
      const message =
        'There is no room to store the model. Free some space or delete another model, then try again.';
      throw new ModelError('disk-full', message, { cause });
    }
  }

  async #deleteUnder(prefix: string, except?: string): Promise<void> {
    const cache = await this.storage.open(CACHE);
    const keys = (await this.#keys()).filter((key) => key.startsWith(prefix) && key !== except);
    await Promise.all(keys.map((key) => cache.delete(key)));
  }
}
