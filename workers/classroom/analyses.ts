import { systemClock } from '../../src/adapters/clock';
import { analyseSitting, type Analysis } from '../../src/classroom/analyse-sitting';
import type { Classroom, Sitting } from '../../src/classroom/classroom';
import type { Mine } from '../../src/classroom/marking/mark-programs';
import { markSitting, type MarkedAnswer } from '../../src/classroom/marking/mark-sitting';
import type { ReadingSettings } from '../../src/domain/attempt';
import { runToEnd } from '../../src/jobs/run-job';

/** What the page lends to the worker for the length of one call. */
export interface Host {
  /** Done in the Python worker, which starts only if a class has programs. */
  mine: Mine;
  onProgress(fraction: number): void;
}

interface Remembered extends ReadingSettings {
  marked: MarkedAnswer[];
  weighed?: Pick<Classroom, 'pupils' | 'rulings'> & { analysis: Analysis };
}

// An edit shares whatever it did not change, so these keys last exactly as long as they are true.
const remembered = new WeakMap<Sitting, Remembered>();
let marking = new AbortController();

export function cancelMarking(): void {
  marking.abort();
  marking = new AbortController();
}

export async function analysisOf(
  classroom: Classroom,
  sitting: Sitting,
  settings: ReadingSettings,
  host: Host,
): Promise<Analysis> {
  let known = remembered.get(sitting);
  if (!known || known.decimal !== settings.decimal) {
    const { signal } = marking;
    const marked = await markSitting(sitting, {
      settings,
      mine: (programs) => host.mine(programs),
      each: (items, work) =>
        runToEnd(items, work, {
          clock: systemClock,
          signal,
          onProgress: ({ done, total }) => void host.onProgress(done / total),
        }),
    });
    known = { decimal: settings.decimal, marked };
    remembered.set(sitting, known);
  }

  const { pupils, rulings } = classroom;
  if (known.weighed?.pupils !== pupils || known.weighed.rulings !== rulings) {
    known.weighed = {
      pupils,
      rulings,
      analysis: analyseSitting(classroom, sitting.subject, known.marked),
    };
  }
  return known.weighed.analysis;
}
