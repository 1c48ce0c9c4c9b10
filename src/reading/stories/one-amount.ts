// Stories with a single number, which is converted, doubled or halved.
import { only } from '../../domain/only';
import { operation, whole } from '../../maths/notation/build';
import { problem } from '../../maths/task/task';
import { DOING_WORDS } from './everyday-words';
import { unitIn } from './mentions';
import { answers, inUnit, requestIn } from './request';
import { actionsOn, storyTask, storyTopic } from './story';

const INTO_UNIT =
  /(?:^|(?<=[.,] ))(?:(?:convert|change|express|write) (?:this|that|it|(?:the|this|his|her|its) (?:length|height|width|weight|mass|distance|time)|[\d./ ]+[a-z]+) (?:to|into|in) ([a-z]+)|how many ([a-z]+) (?:is|was) (?:this|that|it)|how many ([a-z]+) (?:are )?(?:there )?in [\d./ ]+[a-z]+|what is (?:this|that) in ([a-z]+))\W*$/i;

/** "A bench is 6 feet long. Convert the length to inches." */
export const CONVERTING = storyTopic(
  /convert|change|express|write|how many|(?:this|that) in/i,
  `${DOING_WORDS} long tall high wide weigh last take took live away`,
  (tale) => {
    const number = only(tale.numbers);
    const [words, ...names] = INTO_UNIT.exec(tale.text) ?? [];
    const to = unitIn(names.find(Boolean) ?? '', tale.text);
    const { unit } = number ?? {};
    if (!number || !unit || to?.measure !== unit.measure || to === unit) return null;
    return {
      task: problem('convert-units', { amounts: [{ number, unit }], to }, { unit: to }),
      used: [number.text, words],
      knows: actionsOn(tale, number),
    };
  },
);

const RESIZED =
  /\b(?:(doubl)|(tripl|trebl)|halv)(?:e[sd]?|ing)\b(?= (?:the|a|this|her|his) recipe|[.,?])/i;

/** "A recipe needs 2/3 cup of oil. Ella doubles the recipe." */
export const RESIZED_RECIPE = storyTopic(/recipe/i, DOING_WORDS, (tale) => {
  const amount = only(tale.numbers);
  const request = requestIn(tale);
  const [words, doubles, triples] = RESIZED.exec(tale.text) ?? [];
  if (!amount || !words || !request || !answers(request, amount)) return null;
  const unit = request.unit ?? amount.unit;
  const expr = operation(
    inUnit(amount, unit),
    (doubles ?? triples) ? '×' : '÷',
    whole(triples ? 3n : 2n),
  );
  return {
    task: storyTask(expr, '', unit),
    used: [amount.text, words, request.words],
    knows: 'recipe',
  };
});
