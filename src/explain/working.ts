import type { ReadingSettings } from '../domain/attempt';
import { InputError, LimitError } from '../domain/input-error';
import type { CheckedLine, CheckedWorking, Working } from '../domain/working';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { checkLines } from '../working/check-lines';
import { openInquiry } from './follow-up';
import { stepsInUsersNotation } from './users-notation';

export interface WorkingOptions {
  settings?: ReadingSettings;
  /** Picks the question that separates rival findings. */
  seed?: number;
}

const MOST_LINES = 200;

/**
 * Judges each line of working against all that comes before it, by rule alone.
 * @throws InputError when there are no lines, or when any input is past a limit.
 */
export function checkWorking(working: Working, options: WorkingOptions = {}): CheckedWorking {
  checkInput(working);
  const { settings = {}, seed = 1 } = options;
  const lines = checkLines(working, settings).map((line) => {
    return inUsersNotation(withQuestion(line, seed), settings);
  });
  const [start, ...steps] = lines as [CheckedLine, ...CheckedLine[]];
  const first = (wanted: string) => lines.findIndex(({ verdict }) => verdict === wanted) + 1;
  return { start, steps, firstBad: first('incorrect') || first('unhelpful') || null };
}

function checkInput(working: Working): void {
  const { lines, actions = [], question = '' } = working ?? {};
  if (typeof question !== 'string') throw new InputError('The question must be text.');
  if (!Array.isArray(lines) || lines.some((line) => typeof line !== 'string')) {
    throw new InputError('The lines must be a list of texts.');
  }
  if (lines.every((line) => line.trim() === '')) throw new InputError('The working is empty.');
  if (lines.length > MOST_LINES) {
    throw new LimitError(`This is too long: the limit is ${MOST_LINES} lines of working.`);
  }
  if (actions.length > lines.length) throw new InputError('There are more actions than lines.');
}

function withQuestion(line: CheckedLine, seed: number): CheckedLine {
  const rivals = line.findings.filter(({ evidence }) => evidence === 'replayed');
  const question =
    rivals.length > 1 && openInquiry(`Solve ${line.from ?? line.readAs}`, rivals, seed).next;
  return question ? { ...line, question } : line;
}

function inUsersNotation(line: CheckedLine, settings: ReadingSettings): CheckedLine {
  if (settings.decimal !== 'comma') return line;
  const local = (text: string) => withDecimalMark(text, settings);
  const texts = (['from', 'message', 'term', 'question'] as const).flatMap((field) => {
    const text = line[field];
    return text === undefined ? [] : [[field, local(text)]];
  });
  return {
    ...line,
    ...Object.fromEntries(texts),
    readAs: line.verdict === 'unreadable' ? line.readAs : local(line.readAs),
    pieces: line.pieces.map((piece) => ({ ...piece, maths: local(piece.maths) })),
    findings: line.findings.map((finding) => ({
      ...finding,
      steps: stepsInUsersNotation(finding.steps, settings),
      ...(finding.feedback && { feedback: local(finding.feedback) }),
    })),
  };
}
