import type { ReadingSettings } from '../domain/attempt';
import type { Picture, PictureKind } from '../domain/picture';
import type { Line } from '../maths/notation/tree';
import { withDecimalMark } from '../maths/print/decimal-mark';
import type { Task } from '../maths/task/task';
import { unlessStuck } from '../maths/unworkable';
import type { Solved } from '../maths/work/solver';
import { angles } from './angles';
import { areaGrid } from './area-grid';
import { axes } from './axes';
import { balance } from './balance';
import { fractionBars } from './fraction-bars';
import { hundredSquare } from './hundred-square';
import { numberLine } from './number-line';
import { placeValue } from './place-value';
import { ratioBars } from './ratio-bars';
import { answerFrom, type Scene } from './scene';
import { shape } from './shapes';

const KINDS: Record<PictureKind, (scene: Scene) => Picture | null> = {
  'number-line': numberLine,
  'fraction-bars': fractionBars,
  'place-value': placeValue,
  'area-grid': areaGrid,
  'ratio-bars': ratioBars,
  'hundred-square': hundredSquare,
  balance,
  shape: (scene) => shape(scene.task, scene),
  angles: (scene) => angles(scene.task, scene),
  axes: (scene) => axes(scene.task, scene),
};

/**
 * A wrong answer beside the right one. A belief can act in questions that its own kind of picture
 * cannot hold, so the two kinds that hold most stand behind it. Null where none can.
 */
export function drawPicture(
  kind: PictureKind,
  { task, answer }: Solved,
  wrong: Line,
  settings: ReadingSettings = {},
): Picture | null {
  // The answer 40 then means 40%, and would be drawn a hundred times too large.
  if (task.percentSignGiven && ![answer, wrong].every(({ kind }) => kind === 'percent'))
    return null;
  // Only these allow for an answer that is rounded.
  const isExact = !task.accuracy || kind === 'shape' || kind === 'angles';
  for (const draw of isExact ? [KINDS[kind], balance, numberLine] : [numberLine]) {
    const picture = unlessStuck(() =>
      draw({
        task,
        right: answerFrom(answer, task, 'right'),
        wrong: answerFrom(wrong, task, 'wrong'),
      }),
    );
    if (picture) return inUsersNotation(picture, settings);
  }
  return null;
}

/** The figure for a question in geometry. It labels only what the question gives. */
export function drawFigure(task: Task, settings: ReadingSettings = {}): Picture | null {
  const figure = unlessStuck(() => shape(task) ?? angles(task) ?? axes(task));
  return figure && inUsersNotation(figure, settings);
}

function inUsersNotation(picture: Picture, settings: ReadingSettings): Picture {
  const marks = picture.marks.map((mark) =>
    mark.kind === 'text' ? { ...mark, text: withDecimalMark(mark.text, settings) } : mark,
  );
  return { ...picture, marks, says: withDecimalMark(picture.says, settings) };
}
