import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/domain/random';
import { print } from '../../src/maths/print/print';
import { taskFromRecord } from '../../src/maths/task/record/read-record';
import { taskToRecord } from '../../src/maths/task/record/write-record';
import { solveTask, type Solved } from '../../src/maths/work/solved';
import { MATHS_CATALOGUE } from '../../src/misconceptions/maths/catalogue';
import { understand } from '../../src/reading/understand';
import { drawQuestion } from '../../src/replay/draw-question';
import { wrongAnswers } from '../../src/replay/wrong-answers';

const SEEDS = [1, 2, 3, 4, 5];

function outcomeOf(solved: Solved) {
  return {
    record: taskToRecord(solved.task),
    answer: print(solved.answer),
    steps: solved.steps,
    wrong: wrongAnswers(solved).map(({ line, records }) => [
      print(line),
      records.map(({ id }) => id),
    ]),
  };
}

describe.each(MATHS_CATALOGUE)('the questions of $id', (record) => {
  const drawAll = () => SEEDS.map((seed) => drawQuestion(record, seededRandom(seed)));

  it('say in English just the task that they carry', () => {
    for (const { question, solved } of drawAll()) {
      expect(understand({ question }).readings.map(outcomeOf), question).toEqual([
        outcomeOf(solved),
      ]);
    }
  });

  it('have tasks that work alike after being stored', () => {
    for (const { question, solved } of drawAll()) {
      const stored = JSON.stringify(taskToRecord(solved.task));
      const restored = solveTask(taskFromRecord(JSON.parse(stored)));
      expect(outcomeOf(restored), question).toEqual(outcomeOf(solved));
    }
  });
});
