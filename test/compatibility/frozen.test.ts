// What users rely on. Add to these lists freely; taking anything out breaks somebody's work.
// The library is frozen by test/fixtures/package/use.mts, and the rest of storage by stored.test.ts.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../src/adapters/backup/backup-file';
import { decrypted } from '../../src/adapters/backup/passphrase';
import { openMemoryStore } from '../../src/adapters/memory-store';
import type { Route } from '../../src/app/route';
import { ROUTES } from '../../src/app/routes';
import { CHECK_MODES } from '../../src/app/screens/check/modes';
import { LAB_TOOLS } from '../../src/app/screens/lab/tools';
import { loadClass } from '../../src/classroom/saved-classes';
import { savedScorecard } from '../../src/device/saved-scorecards';
import { fullCatalogue } from '../../src/explain/full-catalogue';
import { listDataSets, listTunings } from '../../src/lab/saved';
import { loadProgress } from '../../src/practise/progress';
import { listQuizzes } from '../../src/quiz/saved-quizzes';
import { whywrong } from '../cli/run-cli';
import { readyModel, testDevice } from '../fixtures/device';

const CASTING =
  'engine temperature student-endpoint student-model inference-endpoint inference-model';
const FLAGS = {
  practise: 'json seed decimal',
  bench: 'data split limit failures json seed endpoint model models',
  'bench cogtutor': 'folds epochs start classifier heat-map',
  'bench eedi': `part seeds tasks unseen-by ${CASTING}`,
  'bench mcinject': 'mode open judge problems misconceptions bags out',
  'bench mcminer': 'mode open judge only',
  'bench mistake': `topic seeds tasks unseen-by ${CASTING}`,
  catalogue: 'json',
  class: 'bank questions quiz tests cases solution exact sheet attempts export json decimal',
  classify: 'action text-only classifier json',
  diagnose: 'correct method topic json seed decimal endpoint model models',
  distractors: 'correct json decimal',
  generate: `out count topic split variant round json seed decimal models endpoint model ${CASTING}`,
  inject: 'tests json seed endpoint model',
  kit: 'with models json',
  mine: 'mode tests cases solution exact trace problem run no-run json seed endpoint model',
  models: 'hub json models',
  quiz: 'belief topic count title typed json seed decimal',
  rank: 'catalogue learn json seed decimal endpoint model models',
  scorecard: 'out json endpoint model',
  serve: 'port host models',
  simulate: 'correct options model-only json decimal models endpoint model seed',
  steps: 'classifier rules-only json seed decimal',
  'train classifier': 'out data steps start epochs masked-epochs generated json seed models',
  'train export': 'for out json',
  'train lora': 'base out tune epochs learning-rate batch-size json seed',
  'train ranking': 'seed models',
};

const LLAMAS = ['3.2-1B', '3.2-3B', '3.1-8B'].flatMap((size) =>
  ['q4f16', 'q4f32'].map((build) => `Llama-${size}-Instruct-${build}_1-MLC`),
);
const CHOICES = {
  bench: `coverage coincidence speed eedi curriculum overhead cogtutor working mcminer mcinject
    class class-scale quiz mistake train validation`,
  generate: 'cycle+correct correct no-cycle rules model both train',
  kit: `embedding qwen2.5-0.5b-instruct-q8_0.gguf qwen2.5-1.5b-instruct-q4_k_m.gguf
    smollm2-360m-instruct-q8_0.gguf ${LLAMAS.join(' ')}`,
  models: 'get list remove embedding bert',
  'train export': 'trl mlx-lm',
  'train lora': 'both student-only misconception-only',
};

test.each(Object.entries(FLAGS))('whywrong %s keeps its flags', async (command, flags) => {
  const { status, out } = await whywrong([...command.split(' '), '--help']);
  expect(status).toBe(0);
  expect(out).toContain(`Usage: whywrong ${command.replace(/^bench .*/, 'bench')}`);
  const offered = out.match(/(?<=^ {2}--)[\w-]+/gm);
  expect(offered).toEqual(expect.arrayContaining(flags.split(' ')));
});

test.each(Object.entries(CHOICES))('whywrong %s keeps its choices', async (command, choices) => {
  const { out } = await whywrong([...command.split(' '), '--help']);
  expect(out.split(/[\s",()]+/)).toEqual(expect.arrayContaining(choices.split(/\s+/)));
});

test('every misconception keeps its id, which saved rulings and programs refer to', () => {
  const ids = new Set(fullCatalogue().map(({ id }) => id));
  const released = readFileSync('test/fixtures/released-ids.txt', 'utf8').trim().split(/\s+/);
  expect(released.filter((id) => !ids.has(id))).toEqual([]);
});

test.each<[string, readonly Route[], string[]]>([
  ['#/', ROUTES, ['check', 'practise', 'class', 'quiz', 'catalogue', 'lab', 'device']],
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

test('a student’s progress that version 1 saved is read in full', async () => {
  const store = await openMemoryStore();
  await restoreBackup(readFileSync('test/fixtures/store/version-1-progress.zip'), store);
  expect(await loadProgress(store)).toEqual([
    { id: 'adds-tops-and-bottoms', state: 'cleared', checksPassed: 1, due: '2026-03-23' },
    { id: 'rounding-chops', state: 'found' },
    { id: 'works-left-to-right', state: 'secure' },
  ]);
});

test('a backup under a passphrase still opens', async () => {
  const path = 'test/fixtures/store/version-1-class.zip';
  const zip = await decrypted(readFileSync(`${path}.age`), 'three owls');
  expect(readFileSync(path).equals(zip)).toBe(true);
});

test("a scorecard, a model's reading and a loaded adapter that version 1 saved are read in full", async () => {
  const { device, store, keeping } = await testDevice([readyModel('tiny')]);
  await restoreBackup(readFileSync('test/fixtures/store/version-1-models.zip'), store);
  expect(await savedScorecard(device)).toMatchObject({ model: 'tiny', named: 20 });
  const { sittings, suggestions } = (await loadClass(store, 'class'))!.classroom;
  expect(sittings[0]!.questions.map(({ proposedMethod }) => proposedMethod)).toEqual([
    '8 + 5',
    null,
  ]);
  expect(suggestions[0]!.ideas[0]!.working).toBe('8 × 5');
  expect(await listDataSets(keeping)).toMatchObject([{ variant: 'exact', counts: { dropped: 1 } }]);
  expect(await listTunings(keeping)).toMatchObject([
    { adapters: [{ role: 'student', epochs: [] }] },
  ]);
});
