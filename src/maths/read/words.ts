// Short words that would otherwise pass for a product of letters.
const SHORT_WORDS = new Set(
  `am an as at be by do go he hi id if in is it me my na no of oh ok on or so to up us we
   act add ago all any art beg bin bit box boy buy cos cot cry dk fit fly for fry got guy hit hop
   how log not now sin sum tan try why`.split(/\s+/),
);

/** Whether letters that stand together are a word, not a product such as `ab` or `xyz`. */
export function isWord(run: string, followsNumber: boolean): boolean {
  const lower = run.toLowerCase();
  if (lower.length === 1) return false;
  if (SHORT_WORDS.has(lower)) return !followsNumber || lower === 'of' || lower === 'or';
  if (lower.length === 2) return false;
  if (followsNumber && lower.length === 3) return lower === 'and';

  // Products are written in alphabetical order, and words rarely are.
  const inOrder = lower === [...lower].sort().join('');
  return (
    lower.length > 4 ||
    (!inOrder && /[aeiou]/.test(lower)) ||
    /^(?:best|cost|most|lost)$/.test(lower)
  );
}

const FUNCTION = /(?:arc)?(?:sin|cos|tan)(?=\s{0,2}[\d({^])|abs(?=\()/iy;

/** Whether the letters that start here name a function, and its input follows. */
export function isFunctionAt(text: string, start: number): boolean {
  FUNCTION.lastIndex = start;
  return FUNCTION.test(text);
}
