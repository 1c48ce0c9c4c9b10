// Each view of Class on a device with a whole department, beside a device with one of its classes.
import { Analyses, type MarkingHost } from '../analyses';
import { ClassViews } from '../class-views';
import { ClassHistory } from '../history/class-history';
import { OpenClasses } from '../open-classes';
import { simulateQuiz, simulateResults } from './simulate-class';
import { seededRandom } from '../../domain/random';
import { recordById } from '../../misconceptions/maths/catalogue';
import type { Clock } from '../../ports/clock';
import type { Keeping } from '../../ports/keeping';

export const DEPARTMENT = { classes: 12, pupils: 30, quizzes: 20 };

const ROUNDS = 7;
const HOLDS_A_BELIEF = 0.2;
const BELIEFS = [
  'adds-tops-and-bottoms',
  'multiplies-only-the-first-term',
  'subtracting-a-negative-subtracts',
  'works-left-to-right',
  'point-separates-two-numbers',
];
const HOST: MarkingHost = {
  mine: () => Promise.reject(new Error('These classes have no programs.')),
  onProgress() {},
};

/** Nothing is held from before, as on a page that has just loaded. */
function opened(keeping: Keeping, clock: Clock) {
  const classes = new OpenClasses(keeping, () => '2026-03-02');
  const analyses = new Analyses(clock);
  const history = new ClassHistory(classes, analyses);
  return { classes, history, views: new ClassViews(classes, analyses) };
}

const FIRST_CLASS = { id: 'class-0', hideNames: false, settings: {} };
const VIEWS: Record<string, (device: ReturnType<typeof opened>) => Promise<unknown>> = {
  'A class’s latest quiz': ({ views }) => views.view(FIRST_CLASS, HOST),
  'Change, or a pupil’s timeline': ({ history }) => history.of(FIRST_CLASS, HOST, 0),
  'The list of classes': ({ classes }) => classes.list(),
  'Classes side by side': ({ history }) => history.sideBySide({}),
};

async function addClass(keeping: Keeping, clock: Clock, place: number) {
  const { classes, history } = opened(keeping, clock);
  const random = seededRandom(place + 1);
  const records = BELIEFS.map(recordById);
  const pupils = Array.from({ length: DEPARTMENT.pupils }, (_, index) => ({
    identity: { name: `Pupil ${index + 1}`, id: `${place}-${index}` },
    beliefs: records.filter(() => random.next() < HOLDS_A_BELIEF),
  }));
  const imports = Array.from({ length: DEPARTMENT.quizzes }, (_, index) => {
    const results = simulateResults(simulateQuiz(records, random), pupils, 'wide', random);
    return classes.importEdit(`Quiz ${index + 1}`, results);
  });
  const id = `class-${place}`;
  await classes.create(`Class ${place + 1}`, { id }).edit(...imports);
  await history.of({ id, settings: {} }, HOST);
}

/** Both stores start empty. The times are in milliseconds, taken turn about. */
export async function measureDepartment(alone: Keeping, department: Keeping, clock: Clock) {
  await addClass(alone, clock, 0);
  for (let place = 0; place < DEPARTMENT.classes; place++) await addClass(department, clock, place);

  const rows = [];
  for (const [view, open] of Object.entries(VIEWS)) {
    const timeOn = async (keeping: Keeping) => {
      const start = clock.now();
      await open(opened(keeping, clock));
      return clock.now() - start;
    };
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push({ one: await timeOn(alone), all: await timeOn(department) });

    rows.push({ view, rounds });
  }
  return rows;
}
