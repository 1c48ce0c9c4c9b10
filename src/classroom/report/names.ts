import { groupBy } from '../../domain/group-by';
import type { Pupil } from '../classroom';
import { nameOf, withHiddenNumbers } from '../pupils';

/** What to call each pupil, by id. */
export function namesOf(pupils: Pupil[], hidden = false): Map<number, string> {
  if (hidden) {
    return new Map(
      withHiddenNumbers(pupils).map(({ id, hiddenNumber }) => [id, `Pupil #${hiddenNumber}`]),
    );
  }
  const together = groupBy(pupils, ({ id, mergedInto }) => mergedInto ?? id);
  const named = pupils.map((pupil) => {
    const others = together.get(pupil.id) ?? [];
    return {
      ...pupil,
      name:
        pupil.name ?? nameOf({ identities: [pupil, ...others].flatMap((one) => one.identities) }),
    };
  });

  const namesakes = groupBy(
    named.filter(({ mergedInto }) => mergedInto === undefined),
    ({ name }) => name,
  );
  return new Map(
    named.map(({ id, name, identities: [first], mergedInto }) => {
      const isShared = mergedInto === undefined && (namesakes.get(name)?.length ?? 0) > 1;
      return [id, isShared ? `${name} (${first?.email ?? first?.id ?? id + 1})` : name];
    }),
  );
}
