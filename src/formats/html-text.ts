const ENTITIES: Record<string, string> = {
  amp: '&',
  apos: "'",
  deg: '°',
  divide: '÷',
  ge: '≥',
  gt: '>',
  le: '≤',
  lt: '<',
  minus: '−',
  nbsp: ' ',
  pound: '£',
  quot: '"',
  radic: '√',
  sup2: '²',
  sup3: '³',
  times: '×',
};
const LAST_CODE_POINT = 0x10ffff;

export function decodeEntities(text: string): string {
  return text.replace(
    /&(?:#(x[\da-f]{1,6}|\d{1,7})|(\w{2,8}));/gi,
    (whole, number?: string, name = '') => {
      if (number === undefined)
        return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] as string) : whole;
      const code = Number(`0${number}`);
      return code > 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole;
    },
  );
}

/** The words of a fragment of HTML, with its line breaks and its powers. */
export function htmlToText(html: string): string {
  const text = html
    .replace(/<(head|style|script)\b[^<>]*>[^]*?(?:<\/\1>|$)/gi, '')
    .replace(/<sup>([^<>]*)<\/sup>/gi, (_, power) =>
      /^\w$/.test(power) ? `^${power}` : `^(${power})`,
    )
    .replace(/(?:<br\s*\/?>|<\/(?:p|div|li|pre|h\d)>)\r?\n?/gi, '\n')
    .replace(/<\/?[a-z!][^<>]*>/gi, '');
  return decodeEntities(text).replaceAll('\u00a0', ' ');
}

/** For HTML and XML alike. XML has no way to write most control characters, so they go. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}
