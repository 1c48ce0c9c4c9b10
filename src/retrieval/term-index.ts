interface Posting {
  rarity: number;
  documents: number[];
}

/** Cosine similarity over sets of terms, each weighted by how rare it is (TF-IDF). */
export class TermIndex {
  private readonly postings = new Map<string, Posting>();
  private readonly inverseLengths: Float32Array;

  constructor(documents: string[][]) {
    for (const [document, terms] of documents.entries()) {
      for (const term of new Set(terms)) {
        const posting = this.postings.get(term) ?? { rarity: 0, documents: [] };
        posting.documents.push(document);
        this.postings.set(term, posting);
      }
    }
    for (const posting of this.postings.values()) {
      posting.rarity = 1 + Math.log((1 + documents.length) / (1 + posting.documents.length));
    }
    this.inverseLengths = Float32Array.from(documents, (terms) => 1 / lengthOf(this.known(terms)));
  }

  /** Adds `weight` times each document's similarity to its score. Unknown terms are ignored. */
  addSimilarity(scores: Float32Array, terms: string[], weight: number): void {
    const known = this.known(terms);
    const scale = weight / lengthOf(known);
    for (const { rarity, documents } of known) {
      const gain = scale * rarity * rarity;
      for (const document of documents) {
        scores[document] = (scores[document] ?? 0) + gain * (this.inverseLengths[document] ?? 0);
      }
    }
  }

  /** Of two texts that need not be documents. A term that no document has counts as the rarest. */
  cosine(a: string[], b: string[]): number {
    const rarest = 1 + Math.log(1 + this.inverseLengths.length);
    const weight = (terms: string[]) =>
      terms.reduce((sum, term) => sum + (this.postings.get(term)?.rarity ?? rarest) ** 2, 0);
    const [first, second] = [[...new Set(a)], new Set(b)];
    const shared = weight(first.filter((term) => second.has(term)));
    return shared && shared / Math.sqrt(weight(first) * weight([...second]));
  }

  private known(terms: string[]): Posting[] {
    return [...new Set(terms)].flatMap((term) => this.postings.get(term) ?? []);
  }
}

function lengthOf(postings: Posting[]): number {
  return Math.sqrt(postings.reduce((sum, { rarity }) => sum + rarity * rarity, 0));
}
