// Fetches the real models and the server that some tests need. What is already there is kept.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import {
  CACHE,
  FAST_GGUF,
  GECKODRIVER,
  LLAMA_CPP,
  LLAMA_SERVER,
  MODELS,
  TEST_GGUF,
} from './cache.js';

const HUB = process.env.HF_ENDPOINT || 'https://huggingface.co';
const TOKENIZER = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
const CHAT_MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const TRIES = 3;

/** An interrupted run must not leave a file that looks whole. @param {string} path @param {Uint8Array} bytes */
function save(path, bytes) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.part`, bytes);
  renameSync(`${path}.part`, path);
}

/** @param {string} path @returns {Promise<Buffer>} */
async function fromHub(path, triesLeft = TRIES) {
  try {
    const response = await fetch(`${HUB}/${path}`);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    if (triesLeft === 1) throw error;
    return fromHub(path, triesLeft - 1);
  }
}

/** @param {string} repo @param {string[]} files */
async function download(repo, files) {
  for (const file of files.filter((name) => !existsSync(join(MODELS, repo, name)))) {
    console.log(`Downloading ${repo}/${file}`);
    const folder = file.includes('/') ? `/${dirname(file)}` : '';
    /** @type {{ path: string, oid: string, lfs?: { oid: string } }[]} */
    const listing = JSON.parse(String(await fromHub(`api/models/${repo}/tree/main${folder}`)));
    const listed = listing.find(({ path }) => path === file);
    const bytes = await fromHub(`${repo}/resolve/main/${file}`);
    const hash = listed?.lfs
      ? createHash('sha256')
      : createHash('sha1').update(`blob ${bytes.length}\0`);
    if (hash.update(bytes).digest('hex') !== (listed?.lfs ?? listed)?.oid) {
      throw new Error(`${repo}/${file} does not match the hub's checksum.`);
    }
    save(join(MODELS, repo, file), bytes);
  }
}

/** The converter shares the app's TypeScript, which Node 20 cannot run by itself. */
async function importConverter() {
  const path = fileURLToPath(new URL('convert-smollm.ts', import.meta.url));
  /** @type {{ module: typeof import('./convert-smollm') }} */
  const { module } = await runnerImport(path);
  return module;
}

/**
 * @param {string} name
 * @param {string} prefix
 */
function installFromCondaForge(name, prefix) {
  console.log(`Installing ${name} from conda-forge`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, name];
  for (const installer of ['micromamba', 'mamba', 'conda']) {
    const { error, status } = spawnSync(installer, args, { stdio: 'inherit' });
    if (error) continue;
    if (status !== 0) throw new Error(`${installer} could not install ${name}.`);
    return;
  }
  throw new Error(`Install micromamba or conda, which is needed for ${name}.`);
}

await download('Xenova/all-MiniLM-L6-v2', [...TOKENIZER, 'onnx/model_quantized.onnx']);
if (!existsSync(TEST_GGUF) || !existsSync(FAST_GGUF)) {
  await download(CHAT_MODEL, [...TOKENIZER, 'model.safetensors']);
  console.log('Converting to GGUF');
  const { convertSmolLm } = await importConverter();
  save(TEST_GGUF, convertSmolLm(join(MODELS, CHAT_MODEL), 'q8'));
  save(FAST_GGUF, convertSmolLm(join(MODELS, CHAT_MODEL), 'f32'));
}
if (!existsSync(LLAMA_SERVER)) installFromCondaForge('llama.cpp=*=cpu*', LLAMA_CPP);
// Only CI must have the other browsers.
if (process.env.CI && !existsSync(GECKODRIVER)) installFromCondaForge('geckodriver', GECKODRIVER);
console.log(`The tests' models are in ${CACHE}`);
