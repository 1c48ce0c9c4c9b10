interface Named {
  /** Permanent, and unique across kinds. */
  id: string;
  name: string;
}

/** The sentence embedder, whose files are known in advance. */
export interface EmbeddingSpec extends Named {
  kind: 'embedding';
  repository: string;
  files: readonly { path: string; bytes: number; sha256: string }[];
}

/** A GGUF file for wllama. The user's own file has no repository. */
export interface CpuSpec extends Named {
  kind: 'cpu';
  repository?: string;
  file: string;
}

/** A model from WebLLM's list. `library` is the address of its compiled GPU program. */
export interface GpuSpec extends Named {
  kind: 'gpu';
  repository: string;
  library: string;
  /** A further file that a few models need. */
  manifest?: string;
}

/** What a model is and where its files are published. */
export type ModelSpec = EmbeddingSpec | CpuSpec | GpuSpec;

export type ModelKind = ModelSpec['kind'];
