import SearchableMap from 'minisearch/SearchableMap';
import { seededRandom } from '../domain/random';
import type { Identity } from '../formats/results/results';
import type { Classroom, Pupil } from './classroom';

function wordsOf(name: string): string[] {
  return (
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** "Sam Lee" is `samlee`, as is sam.lee@school.org. Canvas writes it the other way round, `leesam`. */
function spellings({ name }: Identity): { straight: string; turned: string[] } {
  const words = wordsOf(name.replace(/@.*/, ''));
  const turned = words
    .slice(1)
    .map((_, cut) => [...words.slice(cut + 1), ...words.slice(0, cut + 1)].join(''));
  return { straight: words.join(''), turned };
}

const hasRealName = ({ name, id }: Identity) => name !== id;

/** What to look a newcomer up by, surest first. */
function clues(identity: Identity): string[] {
  const { email, id } = identity;
  const { straight, turned } = spellings(identity);
  // An id may only number the rows of one file, so it counts with the name or where there is none.
  const byId = hasRealName(identity) ? [`id ${id} ${straight}`, `bare id ${id}`] : [`id ${id}`];
  return [
    ...(email ? [`email ${email}`] : []),
    ...(id ? byId : []),
    ...(hasRealName(identity) && straight ? [`name ${straight}`, `turned ${straight}`] : []),
    ...(hasRealName(identity) ? turned.map((spelling) => `name ${spelling}`) : []),
  ];
}

/** What a known pupil can be found by. */
function labels(identity: Identity): string[] {
  const { email, id } = identity;
  const { straight, turned } = spellings(identity);
  if (!hasRealName(identity)) return [`id ${id}`, `bare id ${id}`];
  return [
    ...(email ? [`email ${email}`, `name ${spellings({ name: email }).straight}`] : []),
    ...(id ? [`id ${id}`, `id ${id} ${straight}`] : []),
    `name ${straight}`,
    ...turned.map((spelling) => `turned ${spelling}`),
  ];
}

/**
 * For each newcomer, the id of the known pupil that they are, if that is beyond doubt. A wrong match
 * is hard to notice and a missed one is easy to merge, so any doubt leaves them unmatched.
 */
export function matchPupils(known: Pupil[], newcomers: Identity[]): (number | undefined)[] {
  const mainOf = mainIds(known);
  const index = new Map<string, Pupil[]>();
  for (const pupil of known) {
    for (const label of new Set(
      pupil.identities.filter(({ anonymous }) => !anonymous).flatMap(labels),
    )) {
      index.set(label, [...(index.get(label) ?? []).slice(0, MOST_NAMESAKES), pupil]);
    }
  }

  const matches = newcomers.map((identity) => {
    if (identity.anonymous) return undefined;
    for (const clue of clues(identity)) {
      const found = (index.get(clue) ?? []).filter((pupil) => !hasAnotherEmail(pupil, identity));
      const people = new Set(found.map(({ id }) => mainOf(id)));
      if (people.size > 0) return people.size === 1 ? found[0]?.id : undefined;
    }
    return undefined;
  });

  const claims = new Map<number | undefined, number>();
  for (const id of matches) claims.set(id, (claims.get(id) ?? 0) + 1);
  return matches.map((id) => (claims.get(id) === 1 ? id : undefined));
}

// Keeps the index linear when a file gives thousands of pupils one name.
const MOST_NAMESAKES = 20;

function hasAnotherEmail({ identities }: Pupil, { email }: Identity): boolean {
  const emails = identities.flatMap((identity) => identity.email ?? []);
  return email !== undefined && emails.length > 0 && !emails.includes(email);
}

const LONG_NAME = 10;

/** For each newcomer who is not matched, the known pupils who may be them under another spelling. */
export function nearMatches(known: Pupil[], newcomers: Identity[]) {
  const mainOf = mainIds(known);
  const matches = matchPupils(known, newcomers);
  const taken = new Set(matches.flatMap((id) => (id === undefined ? [] : mainOf(id))));
  const free = new SearchableMap<Set<number>>();
  for (const { id, identities } of known.filter((pupil) => !taken.has(mainOf(pupil.id)))) {
    for (const { straight, turned } of identities.filter((one) => !one.anonymous).map(spellings)) {
      for (const spelling of [straight, ...turned])
        free.fetch(spelling, () => new Set()).add(mainOf(id));
    }
  }

  const digitsOf = (text: string) => text.replace(/\D/g, '');
  return newcomers.flatMap((identity, newcomer) => {
    if (matches[newcomer] !== undefined || identity.anonymous) return [];
    const { straight } = spellings(identity);
    const pupils = [...free.fuzzyGet(straight, straight.length < LONG_NAME ? 1 : 2)]
      // Pupil 12 is no misspelling of Pupil 13.
      .filter(([spelling]) => digitsOf(spelling) === digitsOf(straight))
      .flatMap(([, [ids]]) => [...ids]);
    return pupils.length > 0 ? { newcomer, pupils: [...new Set(pupils)] } : [];
  });
}

/** Numbers those who have no number. They go out of order, or the register would give them away. */
export function withHiddenNumbers(pupils: Pupil[]): Pupil[] {
  const lacking = pupils.filter(({ hiddenNumber }) => hiddenNumber === undefined);
  if (lacking.length === 0) return pupils;
  // Ids are never used again, so a later pupil's id is a number that no sheet has had.
  const free = lacking.map(({ id }, place) => (lacking.length === pupils.length ? place : id) + 1);
  const numbers = new Map(
    seededRandom(1)
      .shuffle(lacking)
      .map(({ id }, place) => [id, free[place]]),
  );
  return pupils.map((pupil) => ({
    ...pupil,
    hiddenNumber: pupil.hiddenNumber ?? numbers.get(pupil.id),
  }));
}

/** From any pupil's id to the id that they are shown under. */
export function mainIds(pupils: Pupil[]): (id: number) => number {
  const merged = new Map(pupils.map(({ id, mergedInto }) => [id, mergedInto]));
  return (id) => merged.get(id) ?? id;
}

/** A name with a space in it reads better than an email or Canvas's `leesam`. */
export function nameOf({ identities }: Pick<Pupil, 'identities'>): string {
  return (identities.find(({ name }) => name.includes(' ')) ?? identities[0])?.name ?? '';
}

/** Adds an import's pupils to a class, and gives the id of each. `same` holds the teacher's own matches. */
export function enrol(
  classroom: Classroom,
  newcomers: Identity[],
  same: Partial<Record<number, number>> = {},
): { classroom: Classroom; ids: number[] } {
  const matches = matchPupils(classroom.pupils, newcomers);
  const pupils = new Map(classroom.pupils.map((pupil) => [pupil.id, pupil]));
  let { nextPupilId } = classroom;

  const ids = newcomers.map((identity, index) => {
    const id = matches[index] ?? pupils.get(same[index] ?? -1)?.id ?? nextPupilId++;
    const pupil = pupils.get(id) ?? { id, identities: [] };
    const isNew = !pupil.identities.some(
      (other) => JSON.stringify(other) === JSON.stringify(identity),
    );
    if (isNew) pupils.set(id, { ...pupil, identities: [...pupil.identities, identity] });
    return id;
  });
  return { classroom: { ...classroom, pupils: [...pupils.values()], nextPupilId }, ids };
}
