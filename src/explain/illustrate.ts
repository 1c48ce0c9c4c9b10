import type { Question, ReadingSettings } from '../domain/attempt';
import type { Picture } from '../domain/picture';
import { sameAnswer } from '../maths/answers/same-answer';
import { taskFromRecord } from '../maths/task/record/read-record';
import type { Solved } from '../maths/work/solver';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { drawFigure, drawPicture } from '../pictures/draw';
import { understand } from '../reading/understand';
import { wrongRuns } from '../replay/simulate';
import { demonstrationOf, type Demonstration } from './catalogue';

export interface Illustration extends Demonstration {
  picture?: Picture;
}

/** As `demonstrate`, with the belief's picture. Null too for a belief that has no built-in rule. */
export function illustrate(
  id: string,
  asked: Question & { answer?: string },
  settings: ReadingSettings = {},
): Illustration | null {
  const [solved] = understand(asked, settings).readings;
  if (!solved || !MATHS_RULES.has(id)) return null;
  return illustrateOn(MATHS_RULES.record(id), solved, settings, asked.answer);
}

/** @param given A student's answer. It chooses among the ways in which the belief can act. */
export function illustrateOn(
  record: CatalogueRecord,
  solved: Solved,
  settings: ReadingSettings,
  given?: string,
): Illustration | null {
  const ways = wrongRuns(record, solved).map((run) => {
    return { run, shown: demonstrationOf(run, solved, settings) };
  });
  const way =
    ways.find(({ shown }) => given && sameAnswer(given, shown.answer, settings)) ?? ways[0];
  if (!way) return null;
  const picture = record.picture && drawPicture(record.picture, solved, way.run.answer, settings);
  return { ...way.shown, ...(picture && { picture }) };
}

/** The figure for a stored task, where it is a question in geometry. */
export function figureFor(task: object, settings: ReadingSettings = {}): Picture | null {
  return drawFigure(taskFromRecord(task), settings);
}
