import { listClasses } from '../classroom/saved-classes';
import type { Device } from '../device/device';
import { catalogue } from '../explain/catalogue';
import { ifStored } from '../ports/keeping';
import { listDataSets, listTunings } from './saved';

export type Overview = Awaited<ReturnType<typeof overview>>;

/**
 * What the Lab has to work with.
 * @param untunable Ids of models that are known to be beyond tuning. A user's own file is looked
 * into only when its cost is estimated.
 */
export async function overview({ models, keeping }: Device, untunable: string[]) {
  const spec = (await models.chosen())?.spec;
  const isTunable = spec?.kind === 'cpu' && !untunable.includes(spec.id);
  const executable = catalogue().filter((entry) => entry.executable);
  return {
    model: spec && { id: spec.id, name: spec.name, isTunable },
    beliefs: executable.map(({ id, topic, belief }) => ({ id, topic, belief })),
    topics: [...new Set(executable.map(({ topic }) => topic))],
    classes: (await ifStored(keeping, listClasses)) ?? [],
    dataSets: await listDataSets(keeping),
    tunings: await listTunings(keeping),
  };
}
