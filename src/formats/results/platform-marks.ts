import { numberIn } from './column-plan';
import type { Response, SetQuestion } from './results';

type Mark = Response['platform'];

// Platforms round a total to two places.
const ROUNDING = 0.005;

/** From a cell such as `1`, `0.00 / 1` or `Incorrect`. */
export function platformMark(cell: string, fullPoints?: number): Mark {
  if (/^(?:correct|right|true|yes|y)$/i.test(cell)) return 'right';
  if (/^(?:incorrect|wrong|false|no|n)$/i.test(cell)) return 'wrong';
  const [points = NaN, full = fullPoints] = cell.split('/').map(numberIn);
  if (Number.isNaN(points) || full === 0) return undefined;
  return points > 0 && points >= (full ?? 0) ? 'right' : 'wrong';
}

/**
 * Each answer's mark, where only the pupil's share of the total is given. It is known when they
 * scored nothing, or when marking by exact text gives just that share.
 */
export function markFromTotal(
  share: number,
  asked: { answer: string; question: SetQuestion }[],
): Mark[] | undefined {
  if (share === 0) return asked.map(() => 'wrong');
  if (asked.some(({ question }) => !question.correct)) return undefined;
  const marks = asked.map(({ answer, question }): Mark =>
    answer === question.correct ? 'right' : 'wrong',
  );
  const exact = marks.filter((mark) => mark === 'right').length / marks.length;
  return Math.abs(exact - share) < ROUNDING ? marks : undefined;
}
