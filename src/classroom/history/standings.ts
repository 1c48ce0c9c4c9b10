// Where each class stands on each belief. It is kept, so that classes can be compared without marking them all again.
import * as v from 'valibot';
import type { Store, StoreReader } from '../../ports/store';
import { CLASSES, listClasses, STANDINGS } from '../saved-classes';
import type { AnalysedSitting, BeliefHistory } from './tests-of-beliefs';

const Standing = v.object({
  /** What it was worked out from. */
  stamp: v.string(),
  /** Each pupil counts by the last time that they were tested. */
  beliefs: v.array(
    v.object({ id: v.string(), belief: v.string(), showing: v.number(), tested: v.number() }),
  ),
  /** Other beliefs that could have shown, and never did. */
  neverShown: v.array(v.string()),
});

export type Standing = v.InferOutput<typeof Standing>;

/** A pupil who went wrong in some other way still had the chance to show it. */
function askedAbout(id: string, sittings: AnalysedSitting[]): number[] {
  return sittings
    .flatMap(({ analysis }) => [...analysis.pupils.values()])
    .filter(({ answers }) =>
      answers.some(({ verdict, question }) => verdict === 'incorrect' && question.exposed.has(id)),
    )
    .map((pupil) => pupil.id);
}

export function standingOf(sittings: AnalysedSitting[], histories: BeliefHistory[]) {
  const beliefs = histories.map(({ about: { id, belief }, tests }) => {
    const showing = [...tests.values()].filter((own) => own.at(-1)?.showed).length;
    return {
      id,
      belief,
      showing,
      tested: new Set([...tests.keys(), ...askedAbout(id, sittings)]).size,
    };
  });
  const questions = new Set(
    sittings.flatMap(({ analysis }) => analysis.answers.map((one) => one.question)),
  );
  const exposed = new Set([...questions].flatMap((question) => [...question.exposed]));
  for (const { id } of beliefs) exposed.delete(id);
  return { beliefs, neverShown: [...exposed] };
}

/** Refused as a conflict if the class has changed or gone since `revision`. */
export function saveStanding(store: Store, id: string, revision: string, value: Standing) {
  const change = { kind: 'put', collection: STANDINGS, key: id, value } as const;
  return store.write([change], { collection: CLASSES, key: id, revision });
}

/** Each real class with answers, and its standing if that has ever been worked out. */
export async function savedStandings(store: StoreReader, stampFor: (revision?: string) => string) {
  const saved = await store.entries(STANDINGS);
  const classes = (await listClasses(store)).filter((one) => !one.simulated && one.sittings > 0);
  return classes.map(({ id, name, revision }) => {
    const value = saved.get(id);
    const standing = v.is(Standing, value) ? value : undefined;
    return { id, name, standing, isCurrent: standing?.stamp === stampFor(revision) };
  });
}
