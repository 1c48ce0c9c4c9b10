/** Stands for `\frac` in plain text, and is followed by two groups in braces. */
export const FRAC = '⅟';
/** Stands for a space inside LaTeX maths, which parts symbols but means nothing. */
export const GAP = '\u2009';

const SYMBOLS: Record<string, string> = {
  times: '×',
  cdot: ' × ',
  div: '÷',
  pm: '±',
  le: '≤',
  leq: '≤',
  leqslant: '≤',
  ge: '≥',
  geq: '≥',
  geqslant: '≥',
  lt: '<',
  gt: '>',
  equiv: '=',
  frac: FRAC,
  dfrac: FRAC,
  tfrac: FRAC,
  sqrt: '√',
  sin: ' sin',
  cos: ' cos',
  tan: ' tan',
  arcsin: ' arcsin',
  arccos: ' arccos',
  arctan: ' arctan',
  vert: '|',
  lvert: '|',
  rvert: '|',
  pi: 'π',
  theta: 'θ',
  omega: 'ω',
  Delta: '△',
  approx: '≈',
  cup: '∪',
  rightarrow: '→',
  Rightarrow: '→',
  longrightarrow: '→',
  ldots: '…',
  dots: '…',
  cdots: '…',
  pounds: '£',
  euro: '€',
  degree: '°',
  circ: '°',
  square: '□',
  Box: '□',
  bigstar: '★',
  star: '★',
  triangle: '△',
  bigcirc: '○',
  left: '',
  right: '',
  displaystyle: '',
  quad: ' ',
  qquad: ' ',
  space: ' ',
};

// A dollar sign opens maths only in front of a closing one that is not itself a price.
const MATHS_SPAN =
  /\\\(([^]*?)\\\)|\\\[([^]*?)\\\]|\$\$([^]+?)\$\$|(?<!\\)\$((?:\\.|[^$\\])+)\$(?!\s?\d)/g;
// The commonest LaTeX answer.
const ONE_NUMBER = /^\\\(\s*(-?[\d.]+)\s*\\\)$/;
const TOUCHING_SPANS = /(\\[)\]])\s*(\\[([])/g;
const WORDS = /\\(?:text|textrm|textbf|textit|mbox|operatorname)\s*\{([^{}]*)\}/g;
const STYLED = /\\(?:mathbf|mathrm|mathit|boldsymbol|bm|fbox|boxed)\s*\{([^{}]*)\}/g;
const LAYOUT = /\\(?:color|textcolor|hspace)\s*\{[^{}]*\}/g;
const ARRAY_EDGE = /\\begin\{(?:array\}\s*\{[lcr ]*|aligned|gathered)\}|\\end\{\w+\}/g;

const COMMAND = /\\(?:([a-z]+)|([%$_{}])|\\)/gi;
const UNBRACED_FRAC = new RegExp(`${FRAC}\\s*(\\w)\\s*(\\w)`, 'g');
const NEEDS_MORE = new RegExp(`[\\\\~&°]|\\{,|${FRAC}[^{]`);

/** LaTeX writes a decimal comma as `{,}`, so a bare one between digits groups thousands. */
export function groupsThousandsInLatex(text: string): boolean {
  return /\\[([a-z]/i.test(text) && !text.includes('{,}');
}

/** `\( \frac{1}{2} \times 3 \)` → plain symbols. Unknown commands stay, for the reader to refuse. */
export function fromLatex(text: string): string {
  if (!/[\\$]|\{,\}/.test(text)) return text;
  const [, number] = ONE_NUMBER.exec(text) ?? [];
  if (number) return number;
  const unwrapped = text
    .replace(TOUCHING_SPANS, '$1\n$2')
    .replace(
      MATHS_SPAN,
      (_span, inline?: string, display?: string, dollars?: string, dollar?: string) => {
        const inside = inline ?? display ?? dollars ?? dollar ?? '';
        return ` ${inside.trim().replace(/\s+/g, GAP)} `;
      },
    )
    .replace(COMMAND, withSymbol);
  return NEEDS_MORE.test(unwrapped) ? withoutStyling(unwrapped) : unwrapped;
}

function withSymbol(command: string, name?: string, escaped?: string): string {
  if (name === undefined) return escaped ?? command;
  return Object.hasOwn(SYMBOLS, name) ? (SYMBOLS[name] as string) : command;
}

/** The rarer parts of LaTeX, kept apart so that most text skips them. */
function withoutStyling(text: string): string {
  return text
    .replace(LAYOUT, '')
    .replace(STYLED, unstyled)
    .replace(WORDS, (_all, words: string) => ` ${words.replaceAll(GAP, ' ')} `)
    .replace(ARRAY_EDGE, ' ')
    .replace(/\\\\/g, '\n')
    .replace(/\\dot\s*\{?(\d)\}?/g, '$1\u0307')
    .replace(/\\(?:overline|bar)\s*\{(\d+)\}/g, (_all, block: string) =>
      block.replace(/\d/g, '$&\u0305'),
    )
    .replace(/\\[,;:!\s]|~|&/g, ' ')
    .replace(/\{,\}/g, ',')
    .replace(/\^\s*\{?\s*°\s*\}?/g, '°')
    .replace(UNBRACED_FRAC, `${FRAC}{$1}{$2}`);
}

function unstyled(_all: string, inside: string): string {
  return inside.replace(/(?<=[\d.,])\s(?=[\d.,])/g, '');
}
