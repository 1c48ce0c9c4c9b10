// What stands at the ends of a line to number it, tick it, or point at other lines.

const TICK = /\s*[✓✔]$/;
const NEXT_PART = /^(?:\(?[b-h]\)|q(?:uestion)?\s?\d+\b[.:)]?)\s*/i;
const NUMBERING =
  /^(?:(?:step|line)\s*\d+\s*[:.)]?|\(\d+\)(?=\s+(?:[\w(]|-\S))|[①-⑳](?!\s*[-+×÷]\s)|\d+\)|\d+\.(?=\s)|\d+:(?=\s)(?![^=]*=[^:]*:|\s+\d+\s*(?:[=:]|$))|\(?a\)|·)\s*/i;

const NUMBER = String.raw`(?:\(\s?\d\s?\)|\[\d\]|[①-⑳]|eq(?:uation|n)?\.? ?\(?\d\)?)`;
const TIMES = String.raw`(?:\d+\s*[×x]?\s*)?${NUMBER}(?:\s*[×x÷]\s*-?\d+)?`;
const COMBINED = String.raw`${TIMES}(?:\s*[-+×÷]\s*${TIMES})*`;
const REFERENCE = new RegExp(
  String.raw`^(${COMBINED})\s*(?:[:⇒→]|gives\b|$|(?<=[-+×÷x].*)\s{2,})\s*`,
  'i',
);
const WORKED_OUT = new RegExp(
  String.raw`^(${NUMBER}\s*(?:[-+×÷]\s*${TIMES}|[×÷]\s*-?\d+(?=\s*=.*=)))\s*=?\s*`,
  'i',
);
const TAG = new RegExp(String.raw`(\s?\.?…\s?\.?\s?|\s?-{2,9}\s?|\s+)(${NUMBER})$`, 'i');

export interface Margins {
  text: string;
  /** "(1) + (2)" in front, or "(3)" behind. */
  references: string[];
  startsAPart: boolean;
}

/** Whether a last "(2)" names an equation. With none to keep it company, it may be a factor. */
export function numbersItsEquations(lines: string[]): boolean {
  const tags = lines.flatMap(
    (line) => (line.includes('=') && TAG.exec(withLongDash(line))?.[2]) || [],
  );
  return new Set(tags).size > 1 && tags.some((tag) => tag.includes('1'));
}

/** One dash may lead to the tag of an equation in two letters: `x + y = 10 - (1)`. */
function withLongDash(line: string): string {
  const letters = new Set(line.split('=')[0]?.match(/[a-z]/gi));
  return letters.size > 1 ? line.replace(/(?<=[\w)])\s?-\s?(?=\(\d\)$)/, ' -- ') : line;
}

export function withoutMargins(line: string, hasTags: boolean): Margins {
  let text = line.replace(TICK, '');
  const startsAPart = NEXT_PART.test(text);
  text = text.replace(NEXT_PART, '');

  const [lead, reference] = REFERENCE.exec(text) ?? ((hasTags && WORKED_OUT.exec(text)) || []);
  text = lead ? text.slice(lead.length) : text.replace(NUMBERING, '');

  if (hasTags) text = withLongDash(text);
  const [tail = '', gap, tag = ''] = (text.includes('=') && TAG.exec(text)) || [];
  const isFactor = /[-+×÷/=]\s*$/.test(text.slice(0, text.length - tail.length));
  const isTag = tail !== '' && !isFactor && (hasTags || gap !== ' ' || !tag.startsWith('('));
  if (isTag) text = text.slice(0, -tail.length);
  return {
    // Dots after a whole number only lead the eye to a tag.
    text: text.replace(/(?<=(?<![.\d])\d+|[a-z])\s*…$/, ''),
    references: [reference ?? '', isTag ? tag : ''].filter(Boolean),
    startsAPart,
  };
}
