// Where the tests' real models and server are kept. It is outside the clone, so all clones share it.
import { homedir } from 'node:os';
import { join } from 'node:path';

const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');

export const CACHE = process.env.WHYWRONG_TEST_CACHE || join(cacheHome, 'whywrong-test');
/** Laid out as `<owner>/<model>/<file>`, like a folder given to `--models`. */
export const MODELS = join(CACHE, 'models');
export const EMBEDDING_MODEL = join(MODELS, 'Xenova/all-MiniLM-L6-v2');
export const TEST_GGUF = join(CACHE, 'SmolLM2-135M-Instruct-Q8_0.gguf');
/** The same model unquantised. It is four times the size, but wllama runs it twice as fast. */
export const FAST_GGUF = join(CACHE, 'SmolLM2-135M-Instruct-F32.gguf');
export const GECKODRIVER = join(CACHE, 'geckodriver');
export const LLAMA_CPP = join(CACHE, 'llama.cpp');
export const LLAMA_SERVER = process.env.LLAMA_SERVER || join(LLAMA_CPP, 'bin/llama-server');
