import { operation } from '../../maths/notation/build';
import { unitNamed } from '../../maths/read/units';
import { giveUp } from '../../maths/unworkable';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { mentionsIn, storyTask, toldAndAsked, wordsIn } from './mentions';

const CHANGE =
  /\b(ris\w+|rose|increas\w+|go(?:es)? up|went up|warms?(?: up)?|falls?|fell|fallen|drop\w*|decreas\w+|go(?:es)? down|went down|cools?(?: down)?)(?: by)?(?: (?:a further|another))? $/i;
const FALLS = /fall|fell|drop|decreas|down|cool/i;
const WANTS_RESULT =
  /^(?:what (?:is|was|will be)|find|work out|calculate) the (?:new |final )?temperature(?: now| then)?/i;
const WANTS_GAP =
  /^(?:(?:what (?:is|was)|find|work out|calculate) the (?:temperature )?difference|(?:by )?how (?:many degrees|much) (?:did|has|does) (?:it|the temperature) (?:rise|risen|fall|fallen|drop(?:ped)?|increased?|decreased?))/i;
const TIME_OF_DAY = /\b\d{1,2}(?::\d\d ?(?:[ap]\.?m\b)?| ?[ap]\.?m\b)/gi;

export const TEMPERATURES: Topic = {
  mentions: /temperature|° ?[CF]\b/i,
  knows: vocabulary(
    'temperature degree midnight noon midday morning afternoon evening night overnight day dawn during outside between',
  ),

  read({ text: given }) {
    const text = given.replace(TIME_OF_DAY, 'noon');
    const { told, asked } = toldAndAsked(text);
    const found = mentionsIn(text);
    const [start, ...rest] = found;
    const scales = new Set(
      found.flatMap(({ unit }) => (unit && unit.symbol !== '°' ? unit.symbol : [])),
    );
    if (!start || rest.length === 0 || scales.size !== 1 || CHANGE.test(start.before)) return null;
    const unit = unitNamed([...scales].join());
    const used = [...found.map((one) => one.text), ...(given.match(TIME_OF_DAY) ?? [])];

    const gap = wordsIn(asked, WANTS_GAP);
    const [end] = rest;
    if (gap && end && rest.length === 1 && !CHANGE.test(end.before)) {
      const [low, high] = start.value.compare(end.value) < 0 ? [start, end] : [end, start];
      const task = storyTask(operation(high.expr, '-', low.expr), '', unit);
      return {
        task,
        used: [
          ...used,
          gap,
          wordsIn(told, /\b(?:ris|rose|f[ae]ll|drop|went|goes)\w*(?: up| down)?/i),
          '2',
        ],
      };
    }

    const changes = rest.map(({ before }) => CHANGE.exec(before) ?? giveUp());
    const result = wordsIn(asked, WANTS_RESULT);
    // Only the last temperature is asked for with no time, or with one that the start does not have.
    const when = asked.replace(result ?? '', '').match(/[a-z]{4,}/gi) ?? [];
    const lastTold = `${rest.at(-1)?.before} ${rest.at(-1)?.after}`.replace(start.before, '');
    if (
      !result ||
      (rest.length > 1 && when.length > 0) ||
      when.some((word) => start.before.includes(word) && !lastTold.includes(word))
    )
      return null;
    const expr = rest.reduce(
      (sum, change, at) =>
        operation(sum, FALLS.test(changes[at]?.[1] ?? '') ? '-' : '+', change.expr),
      start.expr,
    );
    return {
      task: storyTask(expr, '', unit),
      used: [...used, result, ...changes.map(([words]) => words)],
      knows: 'then',
    };
  },
};
