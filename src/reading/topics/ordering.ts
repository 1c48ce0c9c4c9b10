import { sizeOfNumber } from '../../maths/moves/comparing';
import { hasLetters } from '../../maths/notation/walk';
import { written } from '../../maths/print/written';
import { listedNumbers } from '../../maths/read/listed-numbers';
import { exprOf, pattern } from '../../maths/read/pattern';
import { plainSymbols } from '../../maths/read/plain-symbols';
import { tidied } from '../../maths/read/tidied';
import { problem } from '../../maths/task/task';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const GAP_BETWEEN = pattern(
  '(?:^|\\n|[?:.] )([^\\n?:□]{1,40}?) ?(?:□|\\?|_{2,}) ?([^\\n?□]{1,40}?) ?(?=$|\\n|Which|What)',
);
const ORDER = pattern(
  '(smallest|least|lowest) to (?:the )?(?:largest|greatest|biggest|highest)|(ascending)|(largest|greatest|biggest|highest) to (?:the )?(?:smallest|least|lowest)|(descending)|(smallest|largest|greatest|biggest) first',
);
const NUMBER_RUN = /(?<![\w.])-?\d[-\d\s.,/%]{4,200}[\d%]/;

export const ORDERING: Topic = {
  mentions: /symbol|sign|order|<, ?(?:=|>)/i,
  knows: vocabulary(''),

  read({ text, options }) {
    return /\b(?:symbol|sign)\b|<, ?(?:=|>)/i.test(text)
      ? signAsked(text)
      : orderAsked(text, options);
  },
};

function signAsked(text: string): Proposal | null {
  const [, a, b] = GAP_BETWEEN.exec(text.replace(/(?<=[a-z]{3})\?/gi, '.\n')) ?? [];
  const [left, right] = [exprOf(a), exprOf(b)];
  if (!left || !right || hasLetters(left) || hasLetters(right)) return null;
  return {
    task: problem('compare', { left, right }),
    used: [a, b, '< > or'],
    knows:
      'symbol sign box gap go goes belong make statement true complete put insert fill compare replace inequality',
  };
}

function orderAsked(text: string, options: readonly string[]): Proposal | null {
  const [found, ...words] = ORDER.exec(text) ?? [];
  const [listed] = NUMBER_RUN.exec(text) ?? [];
  const numbers = listedNumbers(
    listed ?? tidied(plainSymbols(options[0] ?? ''), { groupsThousands: true }),
  );
  if (!found || !numbers || numbers.length < 3) return null;
  if (new Set(numbers.map((one) => written(sizeOfNumber(one)))).size < numbers.length) return null;

  const isAscending = /^(?:sm|le|lo|as)/i.test(words.find(Boolean) ?? '');
  return {
    task: problem('order', { numbers, isAscending }),
    used: [found, listed],
    knows: 'put order arrange list size fraction decimal percentage',
  };
}
