import { phrase } from '../../notation/build';
import { print } from '../../print/print';
import { rightIf, wordingOf, type Asked, type Kind } from '../kind';
import { sameText } from './word';

const LETTER =
  /^(?:(?:(?!not )[a-z']+ )*?\(?([a-h])\)?|\(?([a-h])(?:[).:,]| -| is\b)\s*(?![a-h]$)\S.*)$/i;
const LISTED = /(?<!\S)\(?([A-H])[).:] (.{1,80}?)(?=[,;]? \(?[A-H][).:] |$)/gi;

/** An option's letter: `B`, `(b)`, `option B`, `B) 12 cm`, or the option itself. */
export const CHOICE: Kind = {
  name: 'one of the choices',

  read(text, asked) {
    if (asked.choose) {
      const name = asked.choose(text);
      return name === undefined ? [] : [{ line: phrase(name) }];
    }
    const [, alone, labelled] = /\b(?:or|and)\b/i.test(text) ? [] : (LETTER.exec(text) ?? []);
    const letter = alone ?? labelled ?? letterOfOption(text, asked);
    return letter ? [{ line: phrase(letter.toUpperCase()) }] : [];
  },

  compare: (given, expected) => rightIf(print(given.line) === print(expected.line)),
};

function letterOfOption(text: string, asked: Asked): string | undefined {
  const index = asked.options?.findIndex((option) => sameText(option, text)) ?? -1;
  if (index >= 0) return 'ABCDEFGH'[index];
  const listed = [...wordingOf(asked).matchAll(LISTED)];
  return listed.find(([, , option = '']) => sameText(option, text))?.[1];
}
