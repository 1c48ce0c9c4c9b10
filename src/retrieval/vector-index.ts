import { dot } from './vectors';

/** Cosine similarity over embeddings. Documents that share a vector are compared once. */
export class VectorIndex {
  private readonly groups = new Map<Float32Array, number[]>();

  /** A document with no vector is like nothing. */
  constructor(vectors: (Float32Array | undefined)[]) {
    for (const [document, vector] of vectors.entries()) {
      if (!vector) continue;
      const group = this.groups.get(vector) ?? [];
      group.push(document);
      this.groups.set(vector, group);
    }
  }

  addSimilarity(scores: Float32Array, query: Float32Array | undefined, weight: number): void {
    if (!query?.length) return;
    for (const [vector, documents] of this.groups) {
      const gain = weight * dot(query, vector);
      for (const document of documents) scores[document] = (scores[document] ?? 0) + gain;
    }
  }
}
