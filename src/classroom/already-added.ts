import type { Response, Results } from '../formats/results/results';
import type { StoreReader } from '../ports/store';
import { matchPupils } from './pupils';
import { loadClass, pupilsByClass } from './saved-classes';

const sorted = (responses: Response[]) => JSON.stringify(responses.map((one) => one.answer).sort());

/** Says where these pupils' same answers are saved already, whatever the file is now called. */
export async function whereAdded(
  store: StoreReader,
  results: Results,
): Promise<string | undefined> {
  const named = results.pupils.filter(({ anonymous }) => !anonymous);
  for (const [id, pupils] of await pupilsByClass(store)) {
    const known = matchPupils(pupils, named).filter((pupil) => pupil !== undefined);
    if (known.length < named.length / 2) continue;
    const { classroom } = (await loadClass(store, id)) ?? {};
    const same = classroom?.sittings.find(
      ({ responses }) =>
        responses.length === results.responses.length &&
        sorted(responses) === sorted(results.responses),
    );
    if (classroom && same) {
      return `These answers were added to ${classroom.name} on ${same.date}, as "${same.title}".`;
    }
  }
  return undefined;
}
