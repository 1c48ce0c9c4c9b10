import type { Story } from './goal';

const KEYWORDS: [Story['keywords'][number]['sign'], RegExp][] = [
  ['+', /\b(?:more|altogether|total|in all|extra|older|taller|longer)\b/i],
  ['-', /\b(?:fewer|less|left|lost|gave|gives|spent|ate|younger|shorter)\b/i],
  ['×', /\b(?:times|each|twice)\b/i],
  ['÷', /\b(?:shared?|split|half)\b/i],
];

/** The words that pupils are often taught to turn straight into an operation. */
export function keywordsIn(story: string): Story['keywords'] {
  return KEYWORDS.flatMap(([sign, words]) => {
    const [word] = words.exec(story) ?? [];
    return word ? [{ word: word.toLowerCase(), sign }] : [];
  });
}
