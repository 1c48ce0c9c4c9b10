import grammarUrl from 'tree-sitter-python/tree-sitter-python.wasm?url';
import runtimeUrl from 'web-tree-sitter/web-tree-sitter.wasm?url';
import { InputError } from '../../domain/input-error';
import type { ParserFiles } from '../../python/parser';

/** One of the app's own files. Some hosts answer a missing file with the home page. */
export async function fetchAppFile(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || response.headers.get('content-type')?.includes('text/html')) {
    throw new InputError('Part of Whywrong did not load. Check your connection and try again.');
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** For a worker to open the Python parser with. */
export async function fetchParserFiles(): Promise<ParserFiles> {
  const [runtime, grammar] = await Promise.all([
    fetchAppFile(runtimeUrl),
    fetchAppFile(grammarUrl),
  ]);
  return { runtime, grammar };
}
