import { MOST_TOKENS } from './model';

export const SPECIAL = { pad: 0, unknown: 1, start: 2, separator: 3, mask: 4 } as const;
export const SPECIAL_WORDS = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'];

const LONGEST_WORD = 100;

/** The special words, these words, and enough characters to spell any other in lower case. */
export function vocabularyWith(words: readonly string[]): string[] {
  const printable = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
  const characters = printable.filter((character) => !/[A-Z]/.test(character));
  const endings = characters.filter((it) => /[a-z]/.test(it)).map((letter) => `##${letter}`);
  return [...new Set([...SPECIAL_WORDS, ...characters, ...endings, ...words])];
}

/** WordPiece over text that is split at spaces. It gives the ids that `tokenizerJson` does. */
export function createTokenizer(vocabulary: readonly string[]): (text: string) => number[] {
  const ids = new Map(vocabulary.map((word, id) => [word, id]));

  function piecesOf(word: string): number[] {
    if (word.length > LONGEST_WORD) return [SPECIAL.unknown];
    const pieces: number[] = [];
    for (let start = 0, end = word.length; start < word.length;) {
      const id = ids.get((start > 0 ? '##' : '') + word.slice(start, end));
      if (id === undefined) {
        if (--end === start) return [SPECIAL.unknown];
      } else {
        pieces.push(id);
        [start, end] = [end, word.length];
      }
    }
    return pieces;
  }

  return (text) => [SPECIAL.start, ...text.split(/\s+/).flatMap(piecesOf)].slice(0, MOST_TOKENS);
}

/** The same tokenizer in Hugging Face's format. */
export function tokenizerJson(vocabulary: readonly string[]): object {
  const start = '[CLS]';
  const single = [
    { SpecialToken: { id: start, type_id: 0 } },
    { Sequence: { id: 'A', type_id: 0 } },
  ];
  return {
    version: '1.0',
    truncation: null,
    padding: null,
    added_tokens: SPECIAL_WORDS.map((content, id) => ({
      id,
      content,
      single_word: false,
      lstrip: false,
      rstrip: false,
      normalized: false,
      special: true,
    })),
    normalizer: null,
    pre_tokenizer: { type: 'WhitespaceSplit' },
    post_processor: {
      type: 'TemplateProcessing',
      single,
      pair: [...single, { Sequence: { id: 'B', type_id: 0 } }],
      special_tokens: { [start]: { id: start, ids: [SPECIAL.start], tokens: [start] } },
    },
    decoder: { type: 'WordPiece', prefix: '##', cleanup: false },
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      max_input_chars_per_word: LONGEST_WORD,
      vocab: Object.fromEntries(vocabulary.map((word, id) => [word, id])),
    },
  };
}
