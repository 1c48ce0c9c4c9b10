import { plainSymbols } from '../../maths/read/plain-symbols';

const OPERATOR_WORDS: Record<string, string> = {
  plus: '+',
  minus: '-',
  times: '×',
  'divided by': '÷',
};

/** What working uses, and an answer does not. */
const COMMANDS: [RegExp, string][] = [
  [/\\left\\\{\s*$|\\right\.|\\hline|\\#/g, ''],
  [/\\(?:implies|iff|to|Longrightarrow|(?:Longl|L)eftrightarrow)\b/g, '⇒'],
  [/\\(?:fallingdotseq|risingdotseq|doteq|simeq)\b/g, '≈'],
  [/\\therefore\b/g, '∴'],
  [/\\because\b/g, ' because '],
  [/\\neq?\b/g, '≠'],
  [/\\in\b/g, '∈'],
  [/\\infty\b/g, '∞'],
  [/\^\{\\prime\}/g, "'"],
  [/\\angle\b/g, '∠'],
  [/\\alpha\b/g, 'α'],
  [/\\beta\b/g, 'β'],
  [/\\(sin|cos|tan|log|ln)(?![a-z])/g, ' $1'],
  [/\\q?quad\b/g, ' ; '],
];

/**
 * One spelling for each symbol of a line of working.
 * @param hasR The working uses the letter r, so a last `1.5r` is not a recurring decimal.
 */
export function tidy(typed: string, hasR: boolean): string {
  let text = typed.replace(/<=+>|=+>|(?<!<)-+>|[⟹⇔⟺⟶➔➜]/g, '⇒').replace(/[≒≃]/g, '≈');
  text = text.replace(/[₀-₉]+(?<![⁄/][₀-₉]+)/g, (low) => `_${low.normalize('NFKC')}`);
  for (const [command, symbol] of COMMANDS) text = text.replace(command, symbol);

  const isGuarded = hasR && /r\s*$/.test(text);
  text = isGuarded ? plainSymbols(`${text};`).slice(0, -1) : plainSymbols(text);
  if (typed.includes('\\')) text = text.replace(/\s+/g, ' ');
  // Long runs of spaces and dots mean no more than short ones, and are slow to search.
  text = text.replace(/\s{4,}/g, '    ').replace(/…(?: ?[….])+(?!(?<= \.)\d)/g, '…');
  text = text.replace(/(?<![\d.,])(\d[\d.,]*) ?([£$€])(?=\s*(?:$|[-+×÷=]))/g, '$2$1');
  return inSymbols(
    text.replace(/^\s*\{([^{}]*(?:\{[^{}]*\}[^{}]*)*)\}\s*$/, '$1').replace(/^[\s;]+|[\s;]+$/g, ''),
  )
    .replace(/(?<=[^.?\s])\s*[.!]\s*$/, '')
    .trim();
}

function inSymbols(text: string): string {
  return text
    .replace(/(?:the )?(square|cube) root (?:of )?(?=[\d(])/gi, (_all, kind: string) => {
      return kind.toLowerCase() === 'cube' ? '√[3]' : '√';
    })
    .replace(/(?<=[\d)]|\b[a-z](?<!\d\s?m)) (squared|cubed)\b/g, (_all, power: string) => {
      return power === 'squared' ? '^2' : '^3';
    })
    .replace(/(?<=[\d)%]) (plus|minus|times|divided by) (?=[\d(£$].*=)/g, (_all, word: string) => {
      return ` ${OPERATOR_WORDS[word]} `;
    })
    .replace(/(?<=^|\bso )([a-z]) (?:is|equals) (?=-?[\d./]+(?: ?[a-z°]+)?\.?$)/i, '$1 = ')
    .replace(/(?<=^|= ?)(?:minus|negative) (?=[\d./]+$)/i, '-')
    .replace(/(?<=[\d.])e([-+]?\d+)(?![\da-z])/g, (all, power: string) => {
      return /[a-df-z]\b|e(?![-+]?\d)/.test(text) && /^[-+]/.test(power) ? all : `×10^{${power}}`;
    });
}
