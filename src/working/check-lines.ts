import type { ReadingSettings } from '../domain/attempt';
import type { CheckedLine, Working } from '../domain/working';
import { checkQuestionLength, MAX_CHARACTERS } from '../maths/limits';
import { withinEffort } from '../maths/number/effort';
import { checkedLine } from './checked-line';
import { WORKING_EFFORT } from './effort';
import { judgeClauses } from './judge/judge-clauses';
import { settingOf } from './judge/setting';
import { checkAnswer } from './question/check-answer';
import { readQuestion, soundsLikeAQuestion, type Asked } from './question/read-question';
import { readLines } from './read/read-lines';
import type { ReadLine } from './read/statement';

/** A verdict on every line, each judged against the question and all the lines before it. */
export function checkLines(working: Working, settings: ReadingSettings): CheckedLine[] {
  return withinEffort(() => {
    const question = working.question?.trim();
    return question ? underQuestion(question, working, settings) : byThemselves(working, settings);
  }, WORKING_EFFORT);
}

/** The question is read as one more line, so that its letters and numbers count. */
function underQuestion(
  question: string,
  { lines, actions = [] }: Working,
  settings: ReadingSettings,
) {
  checkQuestionLength(question);
  const asLine = question.length > MAX_CHARACTERS ? '' : question;
  const read = readLines({ lines: [asLine, ...lines], actions: [undefined, ...actions] }, settings);
  const [first, ...rest] = read as [ReadLine, ...ReadLine[]];
  const asked = readQuestion(question, first, settings);
  const [, start, ...steps] = checked(
    [{ ...first, clauses: asked.clauses }, ...rest],
    asked,
    settings,
  );
  if (!start) return [];
  const message = start.message?.replace('the line before', 'the question');
  return [{ ...start, ...(message && { message }) }, ...steps];
}

function byThemselves(working: Working, settings: ReadingSettings): CheckedLine[] {
  const read = readLines(working, settings);
  const [first, ...rest] = read as [ReadLine, ...ReadLine[]];
  const [text = ''] = working.lines;
  const asked = soundsLikeAQuestion(text) ? readQuestion(text, first, settings) : null;
  if (!asked?.understood) return checked(read, null, settings);

  const lines = checked([{ ...first, clauses: asked.clauses }, ...rest], asked, settings);
  if (first.note === '' && first.clauses.length === 1 && !first.clauses[0]?.label) return lines;
  const pieces = [{ sign: '', maths: text.trim(), upright: true as const }];
  return lines.with(0, {
    verdict: 'sound',
    role: 'start',
    readAs: text.trim(),
    pieces,
    findings: [],
  });
}

function checked(lines: ReadLine[], asked: Asked | null, settings: ReadingSettings) {
  const judged = judgeClauses(lines, settingOf(lines));
  const answer =
    asked?.understood &&
    checkAnswer(judged.slice(1).flat(), asked.text, asked.understood, settings);

  const first = judged.findIndex((clauses) => clauses.some(({ outcome }) => outcome));
  return lines.map((line, index): CheckedLine => {
    const result = checkedLine(line, judged[index] ?? [], answer || null);
    const isStart = (index <= first || first < 0) && !(asked && index > 0);
    return isStart && result.role !== 'note' ? { ...result, role: 'start' } : result;
  });
}
