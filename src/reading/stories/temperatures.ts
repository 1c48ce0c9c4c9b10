import { operation } from '../../maths/notation/build';
import { unitNamed } from '../../maths/read/units';
import { giveUp } from '../../maths/unworkable';
import { mentionsIn, type Mention } from './mentions';
import { storyTask, storyTopic, wordsIn } from './story';

const CHANGE_BEFORE =
  /\b(?:ris\w+|rose|increas\w+|climb\w*|(?:go(?:es|ne)?|went) (?:up|down)|warm(?:s|ed)(?: up)?|falls?|fell|fallen|drop\w*|decreas\w+|cool(?:s|ed)(?: down)?|(?:is|was) (?:raised|lowered|turned (?:up|down)))(?: by| of)?(?: (?:a further|another))? $/i;
const CHANGE_AFTER = /^ (?:warmer|colder|cooler|hotter|higher|lower)\b(?: than\b)?/i;
const FALLS = /fall|fell|drop|decreas|down|cool|cold|lower/i;
const WANTS_RESULT =
  /^(?:what (?:is|was|will be)|what's|find|work out|calculate) (?:the|its) (?:new |final )?temperature(?: of the [a-z]+)?(?: now| then)?|^what temperature (?:is|was) it(?: now| then)?|^what (?:will|does|did) the (?:temperature|thermometer) (?:be|read|show)(?: now)?/i;
const WANTS_GAP =
  /^(?:(?:what (?:is|was)|find|work out|calculate) the (?:temperature )?(?:difference|rise|increase|fall|drop|decrease)|(?:by )?how (?:many degrees|much) (?:(?:did|has|does) (?:it|the temperature) (?:rise|risen|fall|fallen|drop(?:ped)?|increased?|decreased?|go (?:up|down))|(?:warmer|colder|hotter|cooler|higher|lower)(?:.* than)?))/i;
const WANTS_CHANGE = /^(?:what (?:is|was)|find|work out|calculate) the (?:temperature )?change/i;
const TIME_OF_DAY = /\b\d{1,2}(?::\d\d ?(?:[ap]\.?m\b)?| ?[ap]\.?m\b)(?:\.(?= [a-z]|,))?/gi;
const IN_WORDS = /(?<=\d) ?(?:degrees?|°) (c(?=elsius|entigrade|\b)|f(?=ahrenheit|\b))[a-z]*/gi;

function changeOf({ lead, tail }: Mention): string | undefined {
  return wordsIn(lead, CHANGE_BEFORE) ?? wordsIn(tail, CHANGE_AFTER);
}

export const TEMPERATURES = storyTopic(
  /temperature|° ?[CF]\b|thermometer/i,
  `temperature degree celsius centigrade fahrenheit midnight noon midday morning afternoon evening night
   overnight day daytime dawn sunrise sunset outside inside thermometer read record winter mid lunchtime`,
  ({ text, told, asked }) => {
    const found = mentionsIn(
      text
        .replace(TIME_OF_DAY, 'noon')
        .replace(/\b(?:the|these) 2 (?=[a-z]+s\b)/, 'the ')
        .replace(IN_WORDS, (_all, scale: string) => `°${scale}`),
    );
    const [start, ...rest] = found;
    const scales = new Set(found.map(({ unit }) => unit?.symbol ?? ''));
    const [scale = '°', another] = [...scales].filter((symbol) => symbol !== '°' && symbol !== '');
    if (!start?.unit || rest.length === 0 || another || !scale.startsWith('°') || changeOf(start))
      return null;
    const unit = unitNamed(scale);
    const used = [...found.map((one) => one.text), ...(text.match(TIME_OF_DAY) ?? [])];

    const [end] = rest;
    // The change in a fall may be wanted with its sign or without.
    const rises = end !== undefined && end.value.compare(start.value) > 0 && / to $/.test(end.lead);
    const gap = wordsIn(asked, WANTS_GAP) ?? (rises ? wordsIn(asked, WANTS_CHANGE) : undefined);
    if (gap && end && rest.length === 1 && !changeOf(end)) {
      const [low, high] = start.value.compare(end.value) < 0 ? [start, end] : [end, start];
      const moved = wordsIn(
        told,
        /\b(?:ris|rose|f[ae]ll|drop|went|goes|increas|decreas|chang)\w*(?: up| down)?/i,
      );
      return {
        task: storyTask(operation(high.expr, '-', low.expr), '', unit),
        used: [...used, gap, moved, '2'],
        knows: 'highest lowest high low maximum minimum',
      };
    }

    const changes = rest.map((one) => changeOf(one) ?? giveUp());
    const result = wordsIn(asked, WANTS_RESULT);
    // Only the last temperature is asked for with no time, or with one that the start does not have.
    const when = asked.replace(result ?? '', '').match(/[a-z]{4,}/gi) ?? [];
    const last = rest.at(-1) as Mention;
    const lastTold = `${last.sentence === start.sentence ? last.lead : last.before} ${last.tail.replace(/ than .*/, '')}`;
    const startTold = start.before + start.tail;
    if (!result || (rest.length > 1 && when.some((word) => !lastTold.includes(word)))) return null;
    if (when.some((word) => startTold.includes(word) && !lastTold.includes(word))) return null;
    // "It is 5° colder than yesterday" tells of the time that is already known.
    const [, than = ''] = / than .*?(\w+)$/.exec(last.tail) ?? [];
    if (than && !startTold.includes(than)) return null;
    // From how it is, a question about how it was goes back in time.
    const goesBack = /\b(?:is|now)\b/.test(start.before) && /\b(?:was|did)\b/.test(asked);
    if (goesBack || /\b(?:since|from)\b/.test(last.tail)) return null;
    const expr = rest.reduce(
      (sum, change, at) => operation(sum, FALLS.test(changes[at] ?? '') ? '-' : '+', change.expr),
      start.expr,
    );
    return {
      task: storyTask(expr, '', unit),
      used: [...used, result, ...changes],
      knows: 'then later',
    };
  },
);
