import { WebWorkerMLCEngine, WebWorkerMLCEngineHandler } from '@mlc-ai/web-llm';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { findGpuModel, loadWebLlmModel } from '../../src/adapters/webllm/webllm-model';
import type { LanguageModel } from '../../src/ports/language-model';
import { ask, languageModelContract, pieces } from './language-model';
import { withScriptedPipeline } from './scripted-webllm';

const spec = findGpuModel('Llama-3.2-1B-Instruct-q4f16_1-MLC');

function direct() {
  const engine = withScriptedPipeline();
  return { engine, client: engine };
}

function throughWorkerProtocol() {
  const handler = new WebWorkerMLCEngineHandler();
  const worker: any = { postMessage: (data: unknown) => handler.onmessage(structuredClone(data)) };
  handler.postMessage = (data) => worker.onmessage(structuredClone(data));
  return { engine: withScriptedPipeline(handler.engine), client: new WebWorkerMLCEngine(worker) };
}

describe.each([
  ['directly', direct],
  ['through its worker protocol', throughWorkerProtocol],
])('WebLLM over a scripted pipeline, %s', (_, connect) => {
  let model: LanguageModel;
  beforeAll(async () => {
    model = await loadWebLlmModel(spec, undefined, connect().client);
  });

  languageModelContract(() => model);

  it("is held to WebLLM's own checks on a request", async () => {
    await expect(pieces(model.generate(ask('Hi', { seed: 0.5 })))).rejects.toThrow(/seed/);
    await expect(pieces(model.generate(ask('Hi', { maxTokens: 0 })))).rejects.toThrow(/max_tokens/);
  });

  it('leaves length limits out of a schema', async () => {
    const { engine, client } = connect();
    const sent = vi.spyOn(engine, 'chatCompletion');
    const model = await loadWebLlmModel(spec, undefined, client);
    const schema = { properties: { maxLength: { type: 'string', maxLength: 200 } } };
    await pieces(model.generate(ask('Hi', { schema })));
    expect(sent.mock.lastCall![0].response_format).toEqual({
      type: 'json_object',
      schema: '{"properties":{"maxLength":{"type":"string"}}}',
    });
  });

  it.each([
    [spec.id, undefined],
    ['Qwen3-1.7B-q4f16_1-MLC', { enable_thinking: false }],
  ])('switches thinking off for %s only if it thinks', async (id, extra) => {
    const { engine, client } = connect();
    const sent = vi.spyOn(engine, 'chatCompletion');
    const model = await loadWebLlmModel(findGpuModel(id), undefined, client);
    await pieces(model.generate(ask('France')));
    expect(sent.mock.lastCall![0].extra_body).toEqual(extra);
  });

  it('reports progress while loading', async () => {
    const fractions: number[] = [];
    await loadWebLlmModel(
      spec,
      ({ done, total }) => fractions.push(done / total),
      connect().client,
    );
    expect(fractions).toEqual([1]);
  });

  // WebLLM's answer to `device.lost` is `unload()`.
  it('names a device that is lost during a reply, and after it', async () => {
    const { engine, client } = connect();
    const model = await loadWebLlmModel(spec, undefined, client);
    const stream = model.generate(ask('Tell a story.'))[Symbol.asyncIterator]();
    await stream.next();
    await engine.unload();
    await expect(stream.next()).rejects.toMatchObject({ problem: 'device-lost' });
    await expect(pieces(model.generate(ask('Hi')))).rejects.toMatchObject({
      problem: 'device-lost',
    });
  });

  it('names a device that is lost while loading, which WebLLM passes over', async () => {
    const { engine, client } = connect();
    (engine as any).reloadInternal = () => Promise.reject(new DOMException('', 'AbortError'));
    engine.setLogLevel('SILENT');
    await expect(loadWebLlmModel(spec, undefined, client)).rejects.toMatchObject({
      problem: 'device-lost',
      message: expect.stringContaining('choose a smaller model'),
    });
  });

  it('names a browser with no WebGPU', async () => {
    const { engine, client } = connect();
    (engine as any).reloadInternal = () => engine.getGPUVendor();
    await expect(loadWebLlmModel(spec, undefined, client)).rejects.toMatchObject({
      problem: 'unsupported',
      message: expect.stringContaining('runs on the processor'),
    });
  });
});

describe('finding a WebLLM model', () => {
  it.each(['Llama-9', 'snowflake-arctic-embed-s-q0f32-MLC-b4'])('refuses %s', (id) => {
    expect(() => findGpuModel(id)).toThrow(/has no chat model called/);
  });

  it('refuses files that were stored for another version of WebLLM', async () => {
    const stale = { ...spec, library: spec.library.replace(/v0_\w+/, 'v0_1') };
    await expect(loadWebLlmModel(stale)).rejects.toThrow(/older Whywrong/);
  });
});
