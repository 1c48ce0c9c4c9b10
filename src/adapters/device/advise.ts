import type { ModelKind } from '../../domain/model-spec';
import type { DeviceFacts, GpuFacts } from './inspect-device';
import { CPU_OFFERS, gpuOffers, type GpuOffer } from './offered-models';

export interface Ability {
  able: boolean;
  why: string;
}

export interface Advice extends Record<ModelKind, Ability> {
  f16: boolean;
  /** By id, the models on offer that this graphics card cannot run, and why. */
  unfit: Record<string, string>;
  /** The language model that suits this device best, if it can run any. */
  recommended?: { id: string; why: string };
}

const MB = 2 ** 20;
const GB = 2 ** 30;
const SHARE_OF_MEMORY = 0.3;
const IOS_TAB_MB = 1500;

/** What WebLLM's `detectGPUDevice` insists on. */
const GPU_NEEDS = [
  ['maxStorageBuffersPerShaderStage', 10, 'storage buffers'],
  ['maxBufferSize', 256 * MB, 'bytes in one buffer'],
  ['maxStorageBufferBindingSize', 128 * MB, 'bytes in one binding'],
  ['maxComputeWorkgroupStorageSize', 32_768, 'bytes of workgroup storage'],
] as const;

const yes = (why: string): Ability => ({ able: true, why });
const no = (why: string): Ability => ({ able: false, why });

// Every browser on an iPad is Safari underneath, so another would be no better.
function gpuAbility({ gpu, ios }: DeviceFacts): Ability {
  if (gpu === 'no-webgpu' && ios) return no('This version of iPadOS or iOS has no WebGPU.');
  if (gpu === 'no-webgpu') return no('This browser has no WebGPU. A recent Chrome or Edge has.');
  if (gpu === 'no-adapter') {
    return no('WebGPU found no graphics card. Graphics acceleration may be off in the settings.');
  }
  if (gpu.software) return no('WebGPU is only imitated in software here, which is far too slow.');
  for (const [limit, least, unit] of GPU_NEEDS) {
    if (gpu[limit] >= least) continue;
    return no(`This graphics card allows ${gpu[limit]} ${unit}, and the models need ${least}.`);
  }
  const card = gpu.name ? `WebGPU found ${gpu.name}` : 'WebGPU found a graphics card';
  if (gpu.f16) return yes(`${card}, with 16-bit arithmetic.`);
  return yes(`${card}. It has no 16-bit arithmetic, so models take more memory.`);
}

function cpuAbility({ memory64, threads, cores, ios }: DeviceFacts): Ability {
  if (!memory64 && ios) return no('No browser on this device has 64-bit WebAssembly.');
  if (!memory64)
    return no('This browser has no 64-bit WebAssembly. A recent Chrome, Edge or Firefox has.');
  if (!threads) return yes("Slowly, on one core: this site's headers do not allow threads.");
  if (cores < 4) return yes('Slowly, on one processor thread.');
  return yes(`Slowly, on half of its ${cores} processor threads.`);
}

/** Offered anything less than 1 GiB, WebLLM asks for only 128 MiB. */
function hasLargeBuffers(gpu: GpuFacts): boolean {
  return Math.min(gpu.maxBufferSize, gpu.maxStorageBufferBindingSize) >= GB;
}

function whyUnfit(offer: GpuOffer, gpu: GpuFacts, { ios }: DeviceFacts): string | undefined {
  if (ios && offer.memoryMb > IOS_TAB_MB) return 'An iPad or iPhone gives a tab only about 1.5 GB.';
  if (offer.needsLargeBuffers && !hasLargeBuffers(gpu))
    return 'This graphics card allows only small buffers.';
  return undefined;
}

/** Browsers do not say how much graphics memory there is, so this errs towards the smaller model. */
function recommendGpu(gpu: GpuFacts, facts: DeviceFacts): Advice['recommended'] {
  const { memoryGb } = facts;
  const offers = gpuOffers(gpu.f16).filter((one) => one.isLlama && !whyUnfit(one, gpu, facts));
  const largeBuffers = hasLargeBuffers(gpu);
  const spareMb = largeBuffers && memoryGb ? memoryGb * 1024 * SHARE_OF_MEMORY : 0;
  const offer = offers.findLast(({ memoryMb }) => memoryMb <= spareMb) ?? offers[0];
  let why = `It is the largest that needs under a third of the ${memoryGb} GB of memory reported here.`;
  if (!memoryGb) why = 'This browser does not say how much memory there is, so start small.';
  else if (!largeBuffers) why = 'This graphics card allows only small buffers.';
  else if (offer === offers[0])
    why = `It is the smallest, as this device reports ${memoryGb} GB of memory.`;
  return offer && { id: offer.spec.id, why };
}

function recommendCpu({ threads, cores, memoryGb = 0 }: DeviceFacts): Advice['recommended'] {
  if (threads && cores >= 8 && memoryGb >= 8) {
    return {
      id: CPU_OFFERS.large.id,
      why: 'This device has the cores and memory for the larger one.',
    };
  }
  return {
    id: CPU_OFFERS.small.id,
    why: 'The larger one needs 8 processor threads and 8 GB of memory.',
  };
}

/** What this device can run, and why. */
export function advise(facts: DeviceFacts): Advice {
  if (!facts.secure || !facts.canStore) {
    const none = facts.secure
      ? no(
          'This browser does not let the site store files. Allow site data, or leave private mode.',
        )
      : no('Browsers store and run models only for https sites and localhost.');
    return { embedding: none, cpu: none, gpu: none, f16: false, unfit: {} };
  }
  const gpuFacts = typeof facts.gpu === 'object' ? facts.gpu : undefined;
  const advice: Advice = {
    embedding: yes('It is small, and runs on the processor.'),
    cpu: cpuAbility(facts),
    gpu: gpuAbility(facts),
    f16: gpuFacts?.f16 ?? false,
    unfit: {},
  };
  for (const offer of [...gpuOffers(true), ...gpuOffers(false)]) {
    const why = gpuFacts && whyUnfit(offer, gpuFacts, facts);
    if (why) advice.unfit[offer.spec.id] = why;
  }
  if (gpuFacts && advice.gpu.able) advice.recommended = recommendGpu(gpuFacts, facts);
  else if (advice.cpu.able) advice.recommended = recommendCpu(facts);
  return advice;
}
