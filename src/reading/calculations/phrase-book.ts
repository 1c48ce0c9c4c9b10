// Phrases that are looked up by a word, so that a question pays only for the words that it has.
import { wordSet } from '../plain-words';
import type { Piece, Run } from '../segments';

export interface Phrase<Meaning> {
  /** The spellings of each word in turn. `#` stands for some maths. */
  parts: string[][];
  /** Its place in the book. */
  rank: number;
  meaning: Meaning;
}

const ARTICLES = wordSet('the a an its their your each this these following given');
/** These may come between a word and its maths, as in "add the fractions 1/2 and 1/3". */
const NAMES = wordSet(
  'number integer fraction decimal expression polynomial monomial binomial below',
);

/** Each entry lists phrases, with `,` between them and `/` between the spellings of a word. */
export function phraseBook<Meaning>(entries: [string, Meaning][]): Map<string, Phrase<Meaning>[]> {
  const book = new Map<string, Phrase<Meaning>[]>();
  entries.forEach(([phrases, meaning], rank) => {
    for (const phrase of phrases.split(/,\s+/)) {
      const parts = phrase.split(' ').map((part) => part.split('/'));
      for (const word of parts.find(([first]) => first !== '#') ?? []) {
        const others = book.get(word) ?? [];
        const all = [...others, { parts, rank, meaning }];
        book.set(
          word,
          all.sort((a, b) => b.parts.length - a.parts.length),
        );
      }
    }
  });
  return book;
}

/** Where the phrase ends and what maths it has, if it starts at this piece. Articles do not count. */
export function match(
  { parts }: Phrase<unknown>,
  pieces: Piece[],
  start: number,
): { end: number; runs: Run[] } | null {
  const runs: Run[] = [];
  let at = start;
  for (const spellings of parts) {
    const wantsMaths = spellings[0] === '#';
    let isNamed = false;
    let piece = pieces[at++];
    while (at > start + 1 && typeof piece === 'string' && !spellings.includes(piece)) {
      isNamed ||= wantsMaths && NAMES.has(piece);
      if (!ARTICLES.has(piece) && !(wantsMaths && NAMES.has(piece))) return null;
      piece = pieces[at++];
    }
    if (piece === undefined) return null;
    if (wantsMaths && typeof piece !== 'string') {
      runs.push(isNamed ? { ...piece, spoken: 'whole' } : piece);
    } else if (!spellings.includes(typeof piece === 'string' ? piece : piece.text)) return null;
  }
  return { end: at, runs };
}
