/** Pyodide's own files. The sandbox cannot fetch anything, so it is handed all of them. */
export interface PyodideFiles {
  /** pyodide.mjs */
  loader: string;
  /** pyodide.asm.mjs */
  glue: string;
  /** pyodide.asm.wasm */
  wasm: Uint8Array;
  /** python_stdlib.zip */
  library: Uint8Array;
  /** pyodide-lock.json */
  lock: string;
}

export const PYODIDE_FILE_NAMES = {
  loader: 'pyodide.mjs',
  glue: 'pyodide.asm.mjs',
  wasm: 'pyodide.asm.wasm',
  library: 'python_stdlib.zip',
  lock: 'pyodide-lock.json',
} as const satisfies Record<keyof PyodideFiles, string>;
