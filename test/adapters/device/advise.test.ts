import { prebuiltAppConfig } from '@mlc-ai/web-llm';
import { describe, expect, it } from 'vitest';
import { advise } from '../../../src/adapters/device/advise';
import { gpuOffers } from '../../../src/adapters/device/offered-models';
import { findGpuModel } from '../../../src/adapters/webllm/webllm-model';

const GPU = {
  name: 'Card',
  software: false,
  f16: true,
  maxBufferSize: 2 ** 31,
  maxStorageBufferBindingSize: 2 ** 31,
  maxStorageBuffersPerShaderStage: 10,
  maxComputeWorkgroupStorageSize: 32_768,
};
const LAPTOP = {
  secure: true,
  canStore: true,
  memory64: true,
  threads: true,
  cores: 8,
  memoryGb: 8,
};
const adviceFor = (changes: object) => advise({ ...LAPTOP, gpu: GPU, ...changes });

describe('advice on a device', () => {
  it.each([
    [{}, 'Llama-3.2-3B-Instruct-q4f16'],
    [{ memoryGb: 32 }, 'Llama-3.1-8B-Instruct-q4f16'],
    [{ memoryGb: 4 }, 'Llama-3.2-1B-Instruct-q4f16'],
    [{ memoryGb: undefined }, 'Llama-3.2-1B-Instruct-q4f16'],
    [{ gpu: { ...GPU, f16: false } }, 'Llama-3.2-1B-Instruct-q4f32'],
    [{ gpu: { ...GPU, maxStorageBufferBindingSize: 2 ** 27 } }, 'Llama-3.2-1B'],
    [{ gpu: 'no-webgpu' }, 'qwen2.5-1.5b'],
    [{ gpu: 'no-webgpu', cores: 4 }, 'qwen2.5-0.5b'],
    [{ gpu: 'no-webgpu', threads: false }, 'qwen2.5-0.5b'],
  ])('for %j recommends %s', (changes, id) => {
    expect(adviceFor(changes).recommended?.id).toContain(id);
  });

  it.each([
    [{ gpu: { ...GPU, maxStorageBufferBindingSize: 2 ** 29 } }, /small buffers/],
    [{ ios: true, memoryGb: 32 }, /iPad/],
  ])('for %j offers only the smallest Llama', (changes, why) => {
    const { unfit, recommended } = adviceFor(changes);
    const [smallest, ...others] = gpuOffers(true).map(({ spec }) => spec.id);
    expect([recommended?.id, unfit[smallest!]]).toEqual([smallest, undefined]);
    for (const id of others) expect(unfit[id]).toMatch(why);
  });

  it.each([
    ['no-webgpu', /has no WebGPU/],
    ['no-adapter', /no graphics card/],
    [{ ...GPU, software: true }, /imitated in software/],
    [{ ...GPU, maxStorageBuffersPerShaderStage: 8 }, /allows 8 storage buffers.*need 10/],
  ])('says why %j will not do, and turns to the processor', (gpu, why) => {
    expect(adviceFor({ gpu })).toMatchObject({
      gpu: { able: false, why: expect.stringMatching(why) },
      cpu: { able: true },
    });
  });

  it.each([
    [{ secure: false }, /https/],
    [{ canStore: false }, /store files/],
    [{ gpu: 'no-webgpu', memory64: false }, /64-bit/],
  ])('for %j recommends nothing', (changes, why) => {
    const { recommended, cpu } = adviceFor(changes);
    expect(recommended).toBeUndefined();
    expect(cpu).toEqual({ able: false, why: expect.stringMatching(why) });
  });
});

it.each([...gpuOffers(true), ...gpuOffers(false)])(
  'offers $spec.id as WebLLM lists it',
  (offer) => {
    const record = prebuiltAppConfig.model_list.find(({ model_id }) => model_id === offer.spec.id);
    expect(offer.spec).toEqual({ ...findGpuModel(offer.spec.id), name: offer.spec.name });
    expect(offer.memoryMb).toBe(Math.round(record!.vram_required_MB!));
  },
);
