// The paper gives BERT the raw lines. A model 200 times smaller cannot learn from so few steps
// which numbers are equal, so here equal numbers share a placeholder, the side that matters comes
// first, and text that was only copied is left out.
import type { LoggedStep } from '../../domain/logged-step';
import { CLASS_WORDS } from './error-class';
import { replayStep } from './replay-step';
import { splitStep, tidy } from './step-text';

/** The words that the model knows whole. It spells out any others. */
export const INPUT_WORDS = [
  ...Object.values(CLASS_WORDS),
  ...`double negative other whole again minus top coefficient single bottom like product fraction
  same equal close swap turn inverse drop cross sum inner letter under over bracket part add many one unit copy done zero side back rough
  multiply divide times plus take away from to by both sides each move expand root square and or`.split(
    /\s+/,
  ),
];

// The tutor's actions and students' notes say one of two things, in many ways.
const ACTION_WORDS: [RegExp, string][] = [
  [/^combine_mul|^(?:mul|div|times|halve|double|[*/:])/, 'multiply'],
  [/^combine_add|^(?:add|sub|take|minus|plus|move|collect|combine|[-+])/, 'add'],
];
const NUMBER_NAMES = [...'abcdefghijklm'];
const LETTER_NAMES = [...'xyzwvut'];
const TOKEN = /\d+\.?\d*|\.\d+|[a-z]{3,}|[!-~]/g;
const MOST_CHARACTERS = 200;
const MOST_TOKENS_IN_A_PART = 20;

/** The text that the model reads. With `textOnly`, nothing is parsed or calculated. */
export function modelInput(step: LoggedStep, { textOnly = false } = {}): string {
  const { main, other, appended } = splitStep(step);
  const replay = textOnly ? null : replayStep(step);
  const found = replay ? [CLASS_WORDS[replay.proposal], ...replay.facts] : [];
  const words = placeholderWriter();

  if (appended) {
    const move = [words(appended), ...found].join(' ');
    return [move, words(main.before), words(other.before)].join(' [SEP] ');
  }
  const lines = [main.before, other.before, main.after].map((side) => words(side, true));
  if (other.after !== other.before) lines.push(words(other.after, true));
  const noted = tidy(step.action ?? '');
  const action = ACTION_WORDS.find(([pattern]) => pattern.test(noted))?.[1] ?? words(noted);
  const isPartTyped = step.input !== undefined && tidy(step.input) !== main.after;
  const move = [action, ...(isPartTyped ? ['part'] : []), ...found].join(' ');
  return [move, ...lines].join(' [SEP] ').trim();
}

/** `7y + (-3.5) - 7` → `a x ~ b - a`. The numbers 0 and 1 stay as they are. */
function placeholderWriter() {
  const nameNumber = namer(NUMBER_NAMES);
  const nameLetter = namer(LETTER_NAMES);

  function word(token: string, marksDecimals: boolean): string {
    if (/^[a-z]$/.test(token)) return nameLetter(token);
    if (!/\d/.test(token)) return token;
    const value = Number(token);
    if (value === 0 || value === 1) return String(value);
    return nameNumber(String(value)) + (marksDecimals && token.includes('.') ? ' .' : '');
  }

  return (text: string, marksDecimals = false) => {
    const short = text.slice(0, MOST_CHARACTERS).replace(/\+\(-([\w.]+)\)/g, '~$1');
    const tokens = (short.match(TOKEN) ?? []).slice(0, MOST_TOKENS_IN_A_PART);
    return tokens.map((token) => word(token, marksDecimals)).join(' ');
  };
}

function namer(names: string[]): (key: string) => string {
  const given = new Map<string, string>();
  return (key) => {
    if (!given.has(key)) given.set(key, names[given.size] ?? '?');
    return given.get(key) ?? '?';
  };
}
