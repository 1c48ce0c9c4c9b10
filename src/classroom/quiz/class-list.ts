import { InputError, LimitError } from '../../domain/input-error';
import { only } from '../../domain/only';
import { nameTagOf, type HandIn } from '../../formats/quiz/hand-in';
import { roleOf } from '../../formats/results/headings';
import type { Classroom, Pupil } from '../classroom';
import { enrol, mainIds, matchPupils } from '../pupils';

const MOST_NAMES = 500;
const NUMBERING = /^\d+(?:[.)]\s*|\s+)(?=\p{L})/u;

/** Names as a teacher pastes them: one on each line, in one column or several, or all on one line. */
export function namesIn(pasted: string): string[] {
  const lines = pasted.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
  const [first = ''] = lines;
  // One comma on its own line is "Lee, Sam".
  const isOneLine = lines.length === 1 && /;|,.*,/.test(first);
  const hasHeader = lines.length > 1 && first.split('\t').some((cell) => roleOf(cell));
  const names = (isOneLine ? first.split(/[,;]/) : lines.slice(hasHeader ? 1 : 0))
    .map((line) => line.replace(/\s+/g, ' ').trim().replace(NUMBERING, ''))
    .filter(Boolean);
  if (names.length === 0) throw new InputError('There are no names. Put one on each line.');
  if (names.length > MOST_NAMES) throw new LimitError(`A list can have up to ${MOST_NAMES} names.`);
  return names;
}

/** Pupils who are in the class already are not added twice, unless the teacher says that they are new. */
export function withListed(before: Classroom, names: string[], areNew = false): Classroom {
  const newcomers = names.map((name) => ({ name }));
  const { classroom, ids } = enrol(areNew ? { ...before, pupils: [] } : before, newcomers);
  const pupils = classroom.pupils.map((pupil): Pupil =>
    ids.includes(pupil.id) ? { ...pupil, listed: true } : pupil,
  );
  return { ...classroom, pupils: areNew ? [...before.pupils, ...pupils] : pupils };
}

/** What a pupil may give in place of their name. */
export function numberOf(pupil: number): number {
  return pupil + 1;
}

/** The pupil whose hand-in this is, if it can be only one. */
export function ownerOf({ name, nameTag }: HandIn, pupils: Pupil[]): number | undefined {
  const mainOf = mainIds(pupils);
  const [matched] = name ? matchPupils(pupils, [{ name }]) : [];
  if (matched !== undefined) return mainOf(matched);

  const fitting = pupils.filter((pupil) =>
    waysToSign(pupil).some((way) => nameTagOf(way) === nameTag),
  );
  return only([...new Set(fitting.map(({ id }) => mainOf(id)))]);
}

/** Their number, their whole name, their first name, or that with the initial of their surname. */
function waysToSign({ id, identities }: Pupil): string[] {
  const names = identities.flatMap(({ name }) => {
    const straight = name.split(',').reverse().join(' ').trim();
    const [first = '', ...rest] = straight.split(/\s+/);
    return [name, straight, first, first + (rest.at(-1)?.[0] ?? '')];
  });
  return [String(numberOf(id)), ...names];
}
