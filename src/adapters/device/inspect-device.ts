export interface GpuFacts {
  name: string;
  /** A processor standing in for a graphics card. */
  software: boolean;
  f16: boolean;
  maxBufferSize: number;
  maxStorageBufferBindingSize: number;
  maxStorageBuffersPerShaderStage: number;
  maxComputeWorkgroupStorageSize: number;
}

export interface DeviceFacts {
  /** Over plain http on a network, browsers hide storage, service workers and WebGPU. */
  secure: boolean;
  canStore: boolean;
  gpu: GpuFacts | 'no-webgpu' | 'no-adapter';
  /** wllama's build needs 64-bit WebAssembly memory. */
  memory64: boolean;
  threads: boolean;
  cores: number;
  /** An iPad or an iPhone, which ends a tab that takes much memory. */
  ios?: boolean;
  /** Only Chromium says, and it rounds. */
  memoryGb?: number;
}

/** The parts of WebGPU and Device Memory that are used here. */
interface Hardware {
  deviceMemory?: number;
  gpu?: {
    requestAdapter(options: object): Promise<{
      features: ReadonlySet<string>;
      limits: Omit<GpuFacts, 'name' | 'software' | 'f16'>;
      info?: {
        vendor: string;
        architecture: string;
        description: string;
        isFallbackAdapter?: boolean;
      };
    } | null>;
  };
}

async function inspectGpu({ gpu }: Hardware): Promise<DeviceFacts['gpu']> {
  if (!gpu) return 'no-webgpu';
  // The same adapter that WebLLM will ask for.
  const adapter = await gpu
    .requestAdapter({ powerPreference: 'high-performance' })
    .catch(() => null);
  if (!adapter) return 'no-adapter';
  const { info, features, limits } = adapter;
  return {
    name: info?.description || [info?.vendor, info?.architecture].filter(Boolean).join(' '),
    software: Boolean(info?.isFallbackAdapter) || info?.architecture === 'swiftshader',
    f16: features.has('shader-f16'),
    maxBufferSize: limits.maxBufferSize,
    maxStorageBufferBindingSize: limits.maxStorageBufferBindingSize,
    maxStorageBuffersPerShaderStage: limits.maxStorageBuffersPerShaderStage,
    maxComputeWorkgroupStorageSize: limits.maxComputeWorkgroupStorageSize,
  };
}

/** The smallest module that declares a 64-bit memory. */
const MEMORY64_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 5, 3, 1, 4, 0);

async function canStore(): Promise<boolean> {
  try {
    await caches.keys();
    return true;
  } catch {
    return false;
  }
}

export async function inspectDevice(): Promise<DeviceFacts> {
  const hardware = navigator as Hardware;
  return {
    secure: isSecureContext,
    canStore: await canStore(),
    gpu: await inspectGpu(hardware),
    memory64: globalThis.WebAssembly?.validate(MEMORY64_MODULE) ?? false,
    threads: globalThis.crossOriginIsolated,
    cores: navigator.hardwareConcurrency || 1,
    // An iPad says that it is a Mac, but no Mac has a touch screen.
    ios: /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1,
    memoryGb: hardware.deviceMemory,
  };
}
