// What users rely on. Add to these lists freely; taking anything out breaks somebody's work.
// The library is frozen by test/fixtures/package/use.mts.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../src/adapters/backup/backup-file';
import { openMemoryStore } from '../../src/adapters/memory-store';
import { CHECK_MODES, LAB_TOOLS, ROUTES, type Route } from '../../src/app/routes';
import { loadClass } from '../../src/classroom/saved-classes';
import { listQuizzes } from '../../src/quiz/saved-quizzes';
import { whywrong } from '../cli/run-cli';

const FLAGS = {
  bench: 'data split limit failures json seed endpoint model models',
  catalogue: 'json',
  class: 'questions tests sheet attempts export json decimal',
  classify: 'action text-only classifier json',
  diagnose: 'correct topic json seed decimal endpoint model models',
  distractors: 'correct json decimal',
  inject: 'tests json seed endpoint model',
  mine: 'mode tests problem run no-run json seed endpoint model',
  models: 'hub json models',
  rank: 'catalogue learn json seed decimal endpoint model models',
  serve: 'port host models',
  steps: 'classifier rules-only json seed decimal',
  'train classifier': 'out data steps start epochs masked-epochs generated json seed models',
  simulate: 'correct options json decimal models endpoint model seed',
  generate: 'out topic variant round json seed decimal models endpoint model',
  'train lora': 'base out tune epochs learning-rate json',
  'train export': 'for out json',
  kit: 'with models json',
};

test.each(Object.entries(FLAGS))('whywrong %s keeps its flags', async (command, flags) => {
  const { status, out } = await whywrong([...command.split(' '), '--help']);
  expect(status).toBe(0);
  expect(out).toContain(`Usage: whywrong ${command}`);
  const offered = out.match(/(?<=^ {2}--)[\w-]+/gm);
  expect(offered).toEqual(expect.arrayContaining(flags.split(' ')));
});

test.each<[string, readonly Route[], string[]]>([
  ['#/', ROUTES, ['check', 'class', 'quiz', 'catalogue', 'lab', 'device']],
  ['#/check/', CHECK_MODES, ['answer', 'working', 'python']],
  ['#/lab/', LAB_TOOLS, ['students', 'generate', 'update', 'evaluate', 'classifier', 'mcminer']],
])('bookmarks under %s still lead somewhere', (_, routes, names) => {
  expect(routes.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test('a class and a quiz that version 1 saved are read in full', async () => {
  const store = await openMemoryStore();
  await restoreBackup(readFileSync('test/fixtures/store/version-1-class.zip'), store);
  const saved = JSON.parse(readFileSync('test/fixtures/store/version-1-class.json', 'utf8'));
  expect((await loadClass(store, saved.classroom.id))?.classroom).toMatchObject(saved.classroom);
  expect(await listQuizzes(store)).toMatchObject([saved.quiz]);
});
