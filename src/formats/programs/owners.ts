import type { Identity } from '../results/results';

export interface Owned {
  owner: Identity;
  /** Tells apart two pupils with one name. */
  key: string;
  /** The path as the pupil had it. */
  file: string;
}

export interface Ownership {
  layout: string;
  /** Null for a file that is no pupil's. */
  ownerOf(path: string): Owned | null;
}

const MOODLE = /(?:^|\/)([^/]+)_(\d+)_assignsubmission_(?:file|onlinetext)_?\/?(.*)$/;
const CANVAS = /(?:^|\/)([^/_]+)(?:_late)?_(\d+)_(?:\d+_|(?=text\.html))(.*)$/i;
const CANVAS_ANONYMOUS = /(?:^|\/)(?:late_)?anon_([^/_]+)_(?:\d+_)?(.*)$/i;
const GITHUB = /(?:^|\/)([^/]+)-submissions\/([^/]+)\/(.*)$/;

// Moodle's number belongs to one assignment, so it is no id to match the pupil by.
function moodle(path: string): Owned | null {
  const [, name, key = '', file = ''] = MOODLE.exec(path) ?? [];
  if (!name) return null;
  const isBlind = name === 'Participant';
  return { owner: isBlind ? { name: `Participant ${key}`, anonymous: true } : { name }, key, file };
}

function canvas(path: string): Owned | null {
  const [, code, anonymousFile = ''] = CANVAS_ANONYMOUS.exec(path) ?? [];
  if (code)
    return {
      owner: { name: `Anonymous ${code}`, anonymous: true },
      key: code,
      file: anonymousFile,
    };
  const [, name, id = '', file = ''] = CANVAS.exec(path) ?? [];
  return name ? { owner: { name, id }, key: id, file } : null;
}

function gitHubClassroom(path: string): Owned | null {
  const [, slug, repository, file = ''] = GITHUB.exec(path) ?? [];
  if (!repository) return null;
  const name = repository.startsWith(`${slug}-`) ? repository.slice(`${slug}-`.length) : repository;
  return { owner: { name }, key: name, file };
}

const PLATFORMS: Ownership[] = [
  { layout: 'Moodle submissions', ownerOf: moodle },
  { layout: 'GitHub Classroom', ownerOf: gitHubClassroom },
  { layout: 'Canvas submissions', ownerOf: canvas },
];

/** Works out from the programs' paths whose each one is. */
export function ownershipOf(paths: string[]): Ownership {
  const fitsMost = ({ ownerOf }: Ownership) => paths.filter(ownerOf).length * 2 > paths.length;
  return PLATFORMS.find(fitsMost) ?? plainOwnership(paths);
}

export function stemOf(path: string): string {
  return (path.split('/').at(-1) ?? '').replace(/(?:\.py)?\.\w+$/, '');
}

/** A folder for each pupil, or else a file for each. */
function plainOwnership(paths: string[]): Ownership {
  const split = paths.map((path) => path.split('/'));
  let depth = 0;
  while (split.every((parts) => parts.length > depth + 1 && parts[depth] === split[0]?.[depth]))
    depth++;
  const hasFolders = split.filter((parts) => parts.length > depth + 1).length * 2 > paths.length;

  return {
    layout: hasFolders
      ? 'Programs with a folder for each pupil'
      : 'Programs with a file for each pupil',
    ownerOf(path) {
      const [first = '', ...rest] = path.split('/').slice(depth);
      const name = rest.length > 0 ? first.replace(/\.zip$/i, '') : stemOf(first);
      return { owner: { name }, key: name, file: rest.join('/') || 'program.py' };
    },
  };
}
