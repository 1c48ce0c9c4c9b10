import { sameValue } from '../compare/same-value';
import { letter, phrase } from '../notation/build';
import { print } from '../print/print';
import type { Problem } from '../question/task';
import { plainSymbols } from '../read/plain-symbols';
import { unlessStuck } from '../unworkable';
import { asQuantity } from '../value/quantity';
import { readClaim, settingOf, testClaims, truthsOf, type Claim, type Setting } from './claims';
import { compared, sizeOfNumber } from './ordering';
import { exprOf, lineOf, notUnderstood, only, pattern, written } from './phrases';
import { problem, type Topic } from './problem';
import { tidied } from './wording';

const OF_THESE =
  '(?:one )?(?:of )?(?:these |the following |the )?(?:numbers?|fractions?|decimals?|lines?|points?|calculations?|statements?|expressions?|equations?|options?)? ?';
const WHICH = pattern(
  `\\bwhich ${OF_THESE}(?:is|are|(?=lies))( not)? ?([^?]{3,100}?) ?(?:[?:]|$)([^]*)`,
);
const EXTREME =
  /^(?:the )?(?:(greatest|largest|biggest|highest|greater|larger|bigger)|smallest|least|lowest|smaller)(?: \w+)?$/i;
const NONE = 'None of these';

interface Choice {
  text: string;
  /** As it is shown, and as any way of writing it is read. */
  name: string;
}

function choiceOf(given: string): Choice {
  const text = tidied(plainSymbols(given), { groupsThousands: true }).replace(/\s+/g, ' ');
  if (/^none\b/i.test(text)) return { text: '', name: NONE };
  const line = lineOf(text);
  return { text, name: line ? print(line) : text };
}

/** "Which is a prime: 9, 15 or 17?", or the same with the choices given apart. */
export const WHICH_OF_THESE: Topic = {
  mentions: /which/i,

  read(wording) {
    const { text, picture, options } = wording;
    const [, isNot, words = '', after = ''] = WHICH.exec(text) ?? [];
    const listed =
      options.length > 1
        ? null
        : after
            .replace(/[?\s]+$/, '')
            .split(/[,;] |\n| or /)
            .filter((item) => item.trim());
    const all = (listed ?? options).map(choiceOf);
    const choices = all.filter(({ name }) => name !== NONE && !/information/i.test(name));
    if (!words || picture || choices.length < 2 || choices.length > 8) return null;

    const test = listed ? words : `${words} ${after}`.trim();
    const readAnswer = (plain: string) => {
      const given = choiceOf(plain);
      const value = exprOf(given.text);
      const sameNumber = (choice: Choice) =>
        value && asQuantity(value) && sameValue(value, exprOf(choice.text) ?? letter('?'));
      const found =
        all.find(({ name }) => name === given.name) ??
        unlessStuck(() => only(choices.filter(sameNumber)));
      return found ? phrase(found.name) : null;
    };
    const summary = `Find which ${/^lies/i.test(test) ? '' : 'is '}${isNot ? 'not ' : ''}${test.replace(/\s+/g, ' ')}`;
    if (EXTREME.test(test) && !isNot)
      return problem(summary, extremeOf(choices, Boolean(EXTREME.exec(test)?.[1])), { readAnswer });

    const setting = settingOf(
      wording,
      text.slice(0, text.search(/\bwhich\b/i)) +
        (/^(?:true|correct|false|incorrect)\b/i.test(test) ? test : ''),
    );
    const claims = choices.map((choice) => claimAbout(choice, test, Boolean(isNot), setting));
    const truths = truthsOf(claims);
    if (
      truths.filter(Boolean).length !== 1 &&
      !(truths.every((holds) => !holds) && all.length > choices.length)
    )
      return null;
    return problem(
      summary,
      (work) => {
        const found = testClaims(claims, truths, work);
        const chosen = choices.find(
          (_, index) => found[index] && (work.mistakes === 0 || !truths[index]),
        );
        return phrase(chosen?.name ?? NONE);
      },
      { readAnswer },
    );
  },
};

function claimAbout({ text }: Choice, test: string, isNot: boolean, setting: Setting): Claim {
  const [, verdict] =
    /^(true|correct|false|incorrect|an? correct (?:first|next) step)\b/i.exec(test) ?? [];
  const spelt = verdict ? text : `${text} ${/^lies/i.test(test) ? '' : 'is '}${test}`;
  const claim = readClaim(spelt, setting) ?? notUnderstood();
  const wantsFalse = isNot !== /^(?:false|incorrect)/i.test(verdict ?? '');
  return (work) => claim(work) !== wantsFalse;
}

function extremeOf(choices: Choice[], wantsLargest: boolean): Problem['solve'] {
  const numbers = choices.map(({ text }) => exprOf(text) ?? notUnderstood());
  if (new Set(numbers.map((one) => written(sizeOfNumber(one)))).size < numbers.length)
    notUnderstood();
  const beats = wantsLargest ? '>' : '<';
  return (work) =>
    phrase(
      print(numbers.reduce((best, next) => (compared(next, best, work) === beats ? next : best))),
    );
}
