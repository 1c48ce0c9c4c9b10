import { hasModelInCache } from '@mlc-ai/web-llm';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { folderSource } from '../../../src/adapters/model-files/folder-source';
import { installModel } from '../../../src/adapters/model-files/install-model';
import { ModelShelf } from '../../../src/adapters/model-files/model-shelf';
import { planModel } from '../../../src/adapters/model-files/plan-model';
import { findGpuModel, loadWebLlmModel } from '../../../src/adapters/webllm/webllm-model';
import type { GpuSpec } from '../../../src/domain/model-spec';
import { memoryCaches } from '../../models/memory-caches';
import { ggufBytes, gpuModelFiles } from '../../models/mock-hub';

const llama = findGpuModel('Llama-3.1-8B-Instruct-q4f16_1-MLC');
let caches: ReturnType<typeof memoryCaches>;
let shelf: ModelShelf;

beforeEach(() => {
  caches = memoryCaches();
  shelf = new ModelShelf(caches);
  vi.stubGlobal('caches', caches).stubGlobal('location', { origin: 'http://localhost' });
});
afterEach(() => vi.unstubAllGlobals());

const inFolder = (folder: string, files: Record<string, Buffer>) =>
  Object.entries(files).map(([name, bytes]) => ({
    path: `${folder}/${name}`,
    file: new File([bytes], name),
  }));

async function install(spec: GpuSpec, chosen = inFolder('usb', gpuModelFiles(spec))) {
  const source = folderSource(spec, chosen);
  await installModel(await planModel(spec, source), { shelf, source });
}

describe('a WebLLM model from a folder', () => {
  it('is stored where WebLLM looks for it', async () => {
    await expect(loadWebLlmModel(llama)).rejects.toThrow(/no longer stored/);
    await install(llama);
    expect(await hasModelInCache(llama.id)).toBe(true);
    // The real engine now finds its configuration and library, and fails only on running that.
    await expect(loadWebLlmModel(llama)).rejects.toMatchObject({ problem: 'failed' });
  });

  it('is picked out from among other models', async () => {
    const other = { 'params_shard_0.bin': ggufBytes(10), 'tokenizer.json': ggufBytes(10) };
    await install(llama, [
      ...inFolder('models/mlc-ai/Other', other),
      ...inFolder(`models/${llama.repository}`, gpuModelFiles(llama)),
    ]);
    expect(await shelf.find(llama.id)).toMatchObject({ whole: true });
  });

  it.each([
    ['params_shard_1.bin', ggufBytes(500, 2)],
    ['tensor-cache.json', Buffer.from('{"records": [{"dataP')],
    ['tokenizer.json', Buffer.from('{"cut')],
    [llama.library.split('/').at(-1)!, Buffer.from([0, 97, 115, 109, 1, 0, 0, 0, 1, 9])],
  ])('is refused when %s is damaged', async (name, bytes) => {
    const chosen = inFolder('usb', { ...gpuModelFiles(llama), [name]: bytes });
    await expect(install(llama, chosen)).rejects.toThrow(`${name} is damaged`);
    expect((await shelf.find(llama.id))?.whole).toBeFalsy();
  });

  it('names the file that the folder lacks', async () => {
    await expect(install(llama, [])).rejects.toThrow(/has no mlc-chat-config\.json/);
  });

  it('keeps the files that another model shares, until that is deleted too', async () => {
    const shortContext = findGpuModel(`${llama.id}-1k`);
    await install(llama);
    await install(shortContext);
    await shelf.remove(llama.id);
    expect(await shelf.list()).toMatchObject([{ spec: { id: shortContext.id }, whole: true }]);
    await shelf.remove(shortContext.id);
    expect(caches.usage()).toBe(0);
  });
});
