const SYMBOLS: Record<string, string> = {
  times: '×',
  cdot: '×',
  div: '÷',
  le: '≤',
  leq: '≤',
  ge: '≥',
  geq: '≥',
  neq: '≠',
  equiv: '≡',
  pm: '±',
  approx: '≈',
  ldots: '…',
  bigstar: 'star',
  circ: 'degrees',
  degree: 'degrees',
  dot: 'recurring ',
  sqrt: '√',
};

const LAYOUT_ONLY =
  /^(text\w*|math\w+|left|right|q?quad|hline|boldsymbol|operatorname|displaystyle|space|large)$/i;

/** Text as a person would type it: LaTeX and Markdown pictures cost tokens and carry no meaning. */
export function plainText(text: string): string {
  return text
    .replace(/!\[|\]\(\)/g, ' ')
    .replace(/\\(?:begin|end|color)\s?\{\w+\}(?:\{[|lcr ]+\})?/g, ' ')
    .replace(/\\[()[\]\\,;: ]|[~&]/g, ' ')
    .replace(/\^\{?\\circ\}?/g, ' degrees')
    .replace(/\^\{([^{}]*)\}/g, (_, power: string) => `^${grouped(power)}`)
    .replace(/\\sqrt\{([^{}]*)\}/g, (_, inside: string) => `√${grouped(inside)}`)
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, (_, top: string, bottom: string) => {
      return ` ${grouped(top)}/${grouped(bottom)}`;
    })
    .replace(/\\([a-z]+)/gi, (_, name: string) => ` ${nameOf(name)} `)
    .replace(/[{}\\]/g, '')
    .replaceAll('−', '-')
    .replace(/\s+/g, ' ')
    .trim();
}

function grouped(maths: string): string {
  return /^-?[\w.]+$/.test(maths) ? maths : `(${maths})`;
}

function nameOf(command: string): string {
  if (Object.hasOwn(SYMBOLS, command)) return SYMBOLS[command] ?? '';
  return LAYOUT_ONLY.test(command) ? '' : command;
}
