const COMMON_WORDS = new Set(
  (
    'a an the of to is are be in on for and or that this it its as at by with what which how do ' +
    'does you we they their there has have from when not if than then will would can was were i ' +
    'he she his her these those following'
  ).split(' '),
);

function words(text: string): string[] {
  const found = text.toLowerCase().match(/\p{L}+|\d+(?:\.\d+)?/gu) ?? [];
  return found.filter((word) => !COMMON_WORDS.has(word));
}

/** The words of `text` that `other` lacks. */
export function wordsOnlyIn(text: string, other: string): string {
  const shared = new Set(words(other));
  return words(text)
    .filter((word) => !shared.has(word))
    .join(' ');
}

/** Cuts English endings, so that "multiplies", "multiplying" and "multiplication" meet. */
export function stems(text: string): string[] {
  return words(text).map((word) => {
    const singular = word.replace(/(?<=..)ie[sd]$/, 'y').replace(/(?<=..[^s])s$/, '');
    const stem = singular.replace(/(?<=...)(ication|ition|ation|ion|y?ing|ed|al|e|y)$/, '');
    return stem === 'divis' ? 'divid' : stem;
  });
}

export function slices(text: string, length: number): string[] {
  const padded = ` ${text} `;
  const count = Math.max(1, padded.length - length + 1);
  return Array.from({ length: count }, (_, start) => padded.slice(start, start + length));
}

/** Pieces of words, which survive misspelling and work in any language. */
export function fragments(text: string): string[] {
  return words(text).flatMap((word) => slices(word, 4));
}
