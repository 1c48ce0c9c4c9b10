import { InputError } from '../../domain/input-error';
import type { StudentProgram } from '../../domain/mining';
import { seededRandom } from '../../domain/random';
import { injectBelief, type ModelTools } from '../../explain/mine';
import { pythonCatalogue } from '../../explain/python-catalogue';
import type { Problem, WantedBelief } from '../../formats/mcminer-files';
import type { Job } from '../../ports/job';

/** One simulated student's programs. */
export interface Bag {
  /** Null when every program is correct. */
  label: WantedBelief | null;
  programs: (StudentProgram & { injected: boolean })[];
}

export interface BuildOptions extends ModelTools, Job {
  bags: number;
  seed: number;
}

// As in the published benchmark.
const BAG_SIZE = { least: 4, most: 8 };
const CLEAN_SHARE = 60 / 339;
const DRAWS_PER_BAG = 8;

/** Gives each belief the id of its record, where it has one. */
export function withRecords(beliefs: WantedBelief[]): WantedBelief[] {
  const entries = pythonCatalogue();
  return beliefs.map((wanted) => {
    const entry = entries.find(({ id, belief, sameAs }) =>
      wanted.mcminer === undefined
        ? [id, belief].includes(wanted.belief)
        : sameAs.mcminer === wanted.mcminer,
    );
    if (entry)
      return { ...wanted, id: entry.id, belief: wanted.mcminer ? wanted.belief : entry.belief };
    if (/\s/.test(wanted.belief)) return wanted;
    throw new InputError(`No Python misconception has the id "${wanted.belief}".`);
  });
}

export function beliefsWithRules(): WantedBelief[] {
  return pythonCatalogue()
    .filter(({ injects }) => injects)
    .map(({ id, belief }) => ({ id, belief }));
}

/**
 * McInject's benchmark: for each student a belief and some problems. Where the belief does not
 * apply, the correct solution stands in. Unlike the paper, a student in whose programs it never
 * applies is drawn again, so that rules which rarely apply do not fill the set with clean bags.
 */
export async function buildBags(
  problems: Problem[],
  beliefs: WantedBelief[],
  options: BuildOptions,
): Promise<Bag[]> {
  const usable = beliefs.filter(({ id }) => id !== undefined || options.model);
  if (usable.length === 0)
    throw new InputError(
      'None of these beliefs has a rule, so injecting them needs a language model.',
    );
  const random = seededRandom(options.seed);
  let waiting: WantedBelief[] = [];
  const nextBelief = () =>
    (waiting = waiting.length > 0 ? waiting : random.shuffle(usable)).pop() ?? null;

  async function draw(label: WantedBelief | null): Promise<Bag> {
    const programs: Bag['programs'] = [];
    const size = random.int(BAG_SIZE.least, BAG_SIZE.most);
    for (const { code, problem, tests } of random.shuffle(problems).slice(0, size)) {
      options.signal?.throwIfAborted();
      const request = label && { code, problem, tests, misconception: label.id ?? label.belief };
      const injected = request && (await injectBelief(request, options)).code;
      programs.push({ code: injected ?? code, problem, tests, injected: injected !== null });
    }
    return { label: programs.some(({ injected }) => injected) ? label : null, programs };
  }

  const bags: Bag[] = [];
  while (bags.length < options.bags) {
    options.onProgress?.({ done: bags.length, total: options.bags });
    const isClean = random.next() < CLEAN_SHARE;
    let bag = await draw(isClean ? null : nextBelief());
    const draws = options.model ? 1 : DRAWS_PER_BAG;
    for (let drawn = 1; !isClean && !bag.label && drawn < draws; drawn++)
      bag = await draw(nextBelief());
    bags.push(bag);
  }
  options.onProgress?.({ done: options.bags, total: options.bags });
  return bags;
}
