/** Cosine similarity over embeddings. Documents that share a vector share one row of the matrix. */
export class VectorIndex {
  private readonly matrix: Float32Array;
  private readonly rowCount: number;
  /** A document with no vector has row -1, and is like nothing. */
  private readonly rowOfDocument: Int32Array;

  constructor(vectors: (Float32Array | undefined)[]) {
    const distinct = [...new Set(vectors)].filter((vector) => vector !== undefined);
    const rows = new Map(distinct.map((vector, row) => [vector, row]));
    const width = distinct[0]?.length ?? 0;
    this.rowCount = distinct.length;
    this.matrix = new Float32Array(distinct.length * width);
    distinct.forEach((vector, row) => this.matrix.set(vector, row * width));
    this.rowOfDocument = Int32Array.from(vectors, (vector) => (vector && rows.get(vector)) ?? -1);
  }

  addSimilarity(scores: Float32Array, query: Float32Array | undefined, weight: number): void {
    if (!query?.length || this.rowCount === 0) return;
    const products = multiply(this.matrix, this.rowCount, query);
    this.rowOfDocument.forEach((row, document) => {
      if (row >= 0) scores[document] = (scores[document] ?? 0) + weight * (products[row] ?? 0);
    });
  }
}

// Ranking and learning spend most of their time here. Four rows at once share each read of the
// query, and their four sums do not wait for each other.
function multiply(matrix: Float32Array, rowCount: number, query: Float32Array): Float32Array {
  const width = query.length;
  const products = new Float32Array(rowCount + 3);
  const startOf = (row: number) => Math.min(row, rowCount - 1) * width;
  for (let row = 0; row < rowCount; row += 4) {
    const startA = startOf(row);
    const startB = startOf(row + 1);
    const startC = startOf(row + 2);
    const startD = startOf(row + 3);
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = 0; at < width; at++) {
      const value = query[at] as number;
      a += value * (matrix[startA + at] as number);
      b += value * (matrix[startB + at] as number);
      c += value * (matrix[startC + at] as number);
      d += value * (matrix[startD + at] as number);
    }
    products.set([a, b, c, d], row);
  }
  return products;
}
