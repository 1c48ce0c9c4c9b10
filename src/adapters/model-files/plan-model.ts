import * as v from 'valibot';
import { ModelError } from '../../domain/model-error';
import type { GpuSpec, ModelSpec } from '../../domain/model-spec';
import {
  fileName,
  publishedAddress,
  type FileFacts,
  type ModelFile,
  type Plan,
} from './model-file';
import type { ModelSource } from './model-source';

const CONFIG = 'mlc-chat-config.json';
const WEIGHT_LIST = 'tensor-cache.json';
/** In WebLLM's order of preference. */
const TOKENIZERS = ['tokenizer.json', 'tokenizer.model'];

const Config = v.object({ tokenizer_files: v.array(v.string()) });
const WeightList = v.object({
  records: v.array(
    v.object({
      dataPath: v.pipe(v.string(), v.regex(/^\w[\w.-]*$/)),
      nbytes: v.pipe(v.number(), v.minValue(1)),
      md5sum: v.optional(v.string()),
    }),
  ),
});

async function readJson<Value>(source: ModelSource, path: string, shape: v.GenericSchema<Value>) {
  const chunks = [];
  for await (const chunk of source.read(path, 0)) chunks.push(chunk);
  try {
    return v.parse(shape, JSON.parse(await new Blob(chunks).text()));
  } catch (cause) {
    throw new ModelError('corrupt', `${path} is damaged. Try again, or try another source.`, {
      cause,
    });
  }
}

async function describe(source: ModelSource, path: string, known?: FileFacts): Promise<ModelFile> {
  const facts = (await source.published?.(path)) ?? known ?? (await source.measure(path));
  return { path, ...facts };
}

/** The files that `MLCEngine.reload` reads, each with the cache and address that it looks under. */
async function gpuFiles(spec: GpuSpec, source: ModelSource): Promise<ModelFile[]> {
  const files: ModelFile[] = [];
  const add = async (cache: string, path: string, known?: FileFacts) => {
    const home = { cache, address: publishedAddress(spec, path) };
    files.push({ ...(await describe(source, path, known)), home });
  };

  const { tokenizer_files: tokenizers } = await readJson(source, CONFIG, Config);
  const tokenizer = TOKENIZERS.find((name) => tokenizers.includes(name));
  if (!tokenizer)
    throw new ModelError('unsupported', `${spec.name} has no tokenizer that WebLLM reads.`);

  await add('webllm/config', CONFIG);
  if (spec.manifest) await add('webllm/config', spec.manifest);
  await add('webllm/wasm', fileName(spec.library));
  await add('webllm/model', tokenizer);
  await add('webllm/model', WEIGHT_LIST);
  const { records } = await readJson(source, WEIGHT_LIST, WeightList);
  for (const { dataPath, nbytes, md5sum } of records) {
    const checksum = md5sum ? ({ kind: 'md5', hex: md5sum } as const) : undefined;
    await add('webllm/model', dataPath, { bytes: nbytes, checksum });
  }
  return files;
}

/** Finds out which files a model needs and how large they are, without storing any. */
export async function planModel(spec: ModelSpec, source: ModelSource): Promise<Plan> {
  if (spec.kind === 'gpu') return { spec, files: await gpuFiles(spec, source) };
  if (spec.kind === 'cpu') return { spec, files: [await describe(source, spec.file)] };
  const files = spec.files.map(({ path, bytes, sha256 }): ModelFile => {
    return { path, bytes, checksum: { kind: 'sha256', hex: sha256 } };
  });
  return { spec, files };
}
