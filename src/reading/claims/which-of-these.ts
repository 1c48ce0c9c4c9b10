import { nameOfChoice } from '../../maths/answers/choices';
import { sizeOfNumber } from '../../maths/moves/comparing';
import { written } from '../../maths/print/written';
import { exprOf, pattern } from '../../maths/read/pattern';
import { plainSymbols } from '../../maths/read/plain-symbols';
import { tidied } from '../../maths/read/tidied';
import { problem, type Task } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import { NONE_OF_THESE } from '../../maths/answers/agreement';
import { testClaim } from '../../maths/work/test-claim';
import { Work } from '../../maths/work/work';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { accountOf, readClaim } from './claims';
import { settingOf } from './setting';

const OF_THESE =
  '(?:one )?(?:of )?(?:these |the following |the )?(?:numbers?|fractions?|decimals?|lines?|points?|calculations?|statements?|expressions?|equations?|options?)? ?';
const WHICH = pattern(
  `\\bwhich ${OF_THESE}(?:is|are|(?=lies))( not)? ?([^?]{3,100}?) ?(?:[?:]|$|(?<=(?:er|est)(?: number| fraction| decimal)?), (?=.* or ))([^]*)`,
);
const EXTREME =
  /^(?:the )?(?:(greatest|largest|biggest|highest|greater|larger|bigger)|smallest|least|lowest|smaller)(?: (?:number|fraction|decimal|value))?$/i;
const VERDICT = /^(?:true|correct|false|incorrect|an? correct (?:first|next) step)\b/i;
const MOST_CHOICES = 8;

/** "Which is a prime: 9, 15 or 17?", or the same with the choices given apart. */
export const WHICH_OF_THESE: Topic = {
  mentions: /which/i,
  knows: vocabulary('fraction decimal line point calculation statement expression equation'),

  read(wording) {
    const { text, options } = wording;
    const [, isNot, words = '', after = ''] = WHICH.exec(text) ?? [];
    if (!words) return null;
    const isListed = options.length < 2;
    const listed = after
      .replace(/[?.\s]+$/, '')
      .split(/[,;] (?:or )?|\n| or /)
      .filter((item) => item.trim());
    const all = (isListed ? listed : options.map(plainSymbols)).map((choice) => ({
      name: nameOfChoice(choice),
      text: tidied(choice, { groupsThousands: true }).replace(/\s+/g, ' '),
    }));
    const offered = all.filter(({ name }) => name !== NONE_OF_THESE && !/information/i.test(name));
    const names = offered.map(({ name }) => name);
    if (names.length < 2 || names.length > MOST_CHOICES) return null;

    const test = isListed ? words : `${words} ${after}`.trim();
    const asked = ['one', isNot, isListed ? after : ''];
    const [extreme, largest] = EXTREME.exec(test) ?? [];
    if (extreme && !isNot)
      return { task: extremeOf(names, Boolean(largest)), used: [...asked, extreme] };

    // "Which is true?" makes a claim of each choice, and "which is prime?" ends one.
    const [verdict] = VERDICT.exec(test) ?? [];
    const setting = settingOf(
      wording,
      text.slice(0, text.search(/\bwhich\b/i)) + (verdict ? test : ''),
    );
    const ending = /^lies/i.test(test) ? test : `is ${test}`;
    const claims = offered.map((one) =>
      readClaim(verdict ? one.text : `${one.text} ${ending}`, setting),
    );
    const choices = claims.map(({ claim }, index) => ({ name: names[index] as string, claim }));
    const wantsFalse = Boolean(isNot) !== /^(?:false|incorrect)/i.test(verdict ?? '');

    const offersNone = all.length > names.length;
    if (!offersNone && choices.every(({ claim }) => testClaim(claim, new Work()) === wantsFalse))
      return null;
    const account = accountOf(claims, setting);
    const task = problem('which-holds', { choices, wantsFalse });
    return { task, ...account, used: [...account.used, ...asked, verdict ?? test] };
  },
};

function extremeOf(names: string[], wantsLargest: boolean): Task {
  const numbers = names.map((name) => exprOf(name) ?? giveUp());
  if (new Set(numbers.map((one) => written(sizeOfNumber(one)))).size < numbers.length) giveUp();
  return problem('extreme', { numbers, wantsLargest });
}
