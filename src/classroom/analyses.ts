import type { Knowledge } from '../department/knowledge';
import type { Clock } from '../ports/clock';
import type { OnProgress } from '../ports/job';
import { analyseSitting, type Analysis } from './analyse-sitting';
import type { Classroom, Sitting } from './classroom';
import type { Mine } from './marking/mark-programs';
import { markSitting, type MarkedAnswer } from './marking/mark-sitting';
import type { ReadingSettings } from '../domain/attempt';
import { runToEnd } from '../jobs/run-job';

/** What the page lends to the worker for the length of one call. */
export interface MarkingHost {
  /** Done in the Python worker, which starts only if a class has programs. */
  mine: Mine;
  onProgress: OnProgress;
}

/** What marks rest on, besides the answers. */
export interface MarkingBasis {
  settings: ReadingSettings;
  knowledge: Knowledge;
}

interface Remembered extends ReadingSettings {
  knowledge: Knowledge;
  marked: MarkedAnswer[];
  weighed?: Pick<Classroom, 'pupils' | 'rulings'> & { analysis: Analysis };
}

/** Marks and weighs a sitting once, and again only when something that it rests on has changed. */
export class Analyses {
  // An edit shares whatever it did not change, so these keys last exactly as long as they are true.
  readonly #remembered = new WeakMap<Sitting, Remembered>();
  #marking = new AbortController();

  constructor(private readonly clock: Clock) {}

  cancelMarking(): void {
    this.#marking.abort();
    this.#marking = new AbortController();
  }

  async of(
    classroom: Classroom,
    sitting: Sitting,
    basis: MarkingBasis,
    host: MarkingHost,
  ): Promise<Analysis> {
    const { settings, knowledge } = basis;
    let known = this.#remembered.get(sitting);
    if (!known || known.decimal !== settings.decimal || known.knowledge !== knowledge) {
      // Programs are slow to run, and their marks rest on neither.
      const kept = sitting.subject === 'python' ? known?.marked : undefined;
      const marked = kept ?? (await this.#mark(sitting, basis, host));
      known = { decimal: settings.decimal, knowledge, marked };
      // Python may start next time.
      if (!marked.some(({ notRun }) => notRun)) this.#remembered.set(sitting, known);
    }

    const { pupils, rulings } = classroom;
    if (known.weighed?.pupils !== pupils || known.weighed.rulings !== rulings) {
      known.weighed = {
        pupils,
        rulings,
        analysis: analyseSitting(classroom, sitting.subject, known.marked, knowledge),
      };
    }
    return known.weighed.analysis;
  }

  #mark(sitting: Sitting, basis: MarkingBasis, host: MarkingHost): Promise<MarkedAnswer[]> {
    const onProgress: OnProgress = (progress) => void host.onProgress(progress);
    const job = { clock: this.clock, signal: this.#marking.signal, onProgress };
    return markSitting(sitting, {
      ...basis,
      mine: (programs) => host.mine(programs),
      each: (items, work) => runToEnd(items, work, job),
    });
  }
}
