import { phrase } from '../../notation/build';
import { print } from '../../print/print';
import { rightIf, says, wordingOf, type Answer, type Asked, type Kind } from '../kind';
import { sameText } from './word';

interface Choice extends Answer {
  /** "B is dearer" names the option that was not chosen. */
  isTurnedDown?: boolean;
}

const LETTER =
  /^(?:(?:(?!not )[a-z']+ )*?\(?([a-h])\)?|\(?([a-h])(?:[).:,]| -| is\b)\s*(?![a-h]$)\S.*)$/i;
const IN_A_SENTENCE = /^(?:[A-Za-z']{2,} )+([A-H]) (?:is|has|was)\b/;
const CLAIM = /\b[a-h] (?:is|has|was)(?:n't)?(?: [a-z]+){1,2}/i;
const TURNED_DOWN = /\b(?:not|wrong|false|incorrect|worse|dearer|more expensive)\b|n't\b/i;
const LISTED = /(?<!\S)\(?([A-H])[).:] (.{1,80}?)(?=[,;]? \(?[A-H][).:] |$)/gi;

/** An option's letter: `B`, `(b)`, `option B`, `B) 12 cm`, or the option itself. */
export const CHOICE: Kind<Choice> = {
  name: 'one of the choices',

  read(text, asked) {
    if (asked.choose) {
      const name = asked.choose(text);
      return name === undefined ? [] : [{ line: phrase(name) }];
    }
    const letter = letterIn(text) ?? letterOfOption(text, asked);
    const isTurnedDown = TURNED_DOWN.test(CLAIM.exec(text)?.[0] ?? '') && !says(asked, TURNED_DOWN);
    return letter ? [{ line: phrase(letter.toUpperCase()), isTurnedDown }] : [];
  },

  compare(given, expected) {
    if (!given.isTurnedDown) return rightIf(print(given.line) === print(expected.line));
    return { verdict: 'unmarked', message: 'Please say which one you choose.' };
  },
};

function letterIn(text: string): string | undefined {
  if (/\b(?:or|and)\b/i.test(text)) return undefined;
  const [, alone, labelled] = LETTER.exec(text) ?? IN_A_SENTENCE.exec(text) ?? [];
  return alone ?? labelled;
}

function letterOfOption(text: string, asked: Asked): string | undefined {
  const index = asked.options?.findIndex((option) => sameText(option, text)) ?? -1;
  if (index >= 0) return 'ABCDEFGH'[index];
  const listed = [...wordingOf(asked).matchAll(LISTED)];
  return listed.find(([, , option = '']) => sameText(option, text))?.[1];
}
