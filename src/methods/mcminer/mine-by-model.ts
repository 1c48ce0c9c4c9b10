import type { MiningMode, Place, StudentProgram } from '../../domain/mining';
import type { LanguageModel } from '../../ports/language-model';
import { mask } from '../../python/lines';
import { prepare } from '../../python/prepare';
import { ask, type Run } from '../mistake/ask';
import { judge, meanTheSame } from './judge';
import { MINE_MANY, MINE_ONE, NONE } from './prompts';

/** A belief that a model named, on lines that exist, in programs where the judge agreed. */
export interface Claim {
  belief: string;
  explanation: string;
  places: Place[];
}

export interface Claims {
  /** Those in most programs first. */
  accepted: Claim[];
  rejected: number;
}

const FIELDS = {
  explanation: { maxLength: 160 },
  belief: { maxLength: 160 },
  lines: { maxLength: 60 },
};
const MAX_PROBLEM = 600;

/** Asks a model that is not shown the catalogue, as the paper does. */
export async function mineByModel(
  model: LanguageModel,
  programs: StudentProgram[],
  mode: MiningMode,
  run: Run,
): Promise<Claims> {
  const sources = programs.map(({ code }) => prepare(code).source);
  const all = programs.map((_, index) => index);
  const claims: Claims = { accepted: [], rejected: 0 };

  for (const shown of mode === 'multi' ? [all] : all.map((index) => [index])) {
    const task = shown.map((index, position) =>
      present(position, sources[index] ?? '', programs[index]?.problem),
    );
    const reply = await ask(
      model,
      shown.length > 1 ? MINE_MANY : MINE_ONE,
      task.join('\n'),
      FIELDS,
      run,
    );
    if (reply?.belief.toLowerCase().replace(/\.$/, '') === NONE) continue;

    const places: Place[] = [];
    const cited = reply ? citedPlaces(reply.lines, shown, sources) : [];
    for (const program of new Set(cited.map((place) => place.program))) {
      const { shows } = await judge(model, reply?.belief ?? '', sources[program] ?? '', run);
      if (shows) places.push(...cited.filter((place) => place.program === program));
    }
    if (reply && places.length > 0)
      await add(claims.accepted, { belief: reply.belief, explanation: reply.explanation, places });
    else claims.rejected++;
  }
  claims.accepted.sort((a, b) => programsIn(b).length - programsIn(a).length);
  return claims;

  /** Two programs rarely get the same sentence, so the vote needs the judge too. */
  async function add(accepted: Claim[], claim: Claim) {
    for (const earlier of accepted) {
      if (
        earlier.belief !== claim.belief &&
        !(await meanTheSame(model, earlier.belief, claim.belief, run))
      )
        continue;
      earlier.places.push(...claim.places);
      return;
    }
    accepted.push(claim);
  }
}

export function programsIn({ places }: Pick<Claim, 'places'>): number[] {
  return [...new Set(places.map(({ program }) => program))];
}

function present(position: number, source: string, problem = ''): string {
  const numbered = source
    .split('\n')
    .flatMap((text, index) => (text.trim() ? [`${index + 1} ${text.trimEnd()}`] : []));
  const task = problem.trim()
    ? [`Task: ${problem.replace(/\s+/g, ' ').slice(0, MAX_PROBLEM)}`]
    : [];
  return [`Program ${position + 1}`, ...task, ...numbered].join('\n');
}

/** None at all if the model cites a line that is missing or holds no code. */
function citedPlaces(text: string, shown: number[], sources: string[]): Place[] {
  const cited = new Map<string, Place>();
  for (const [whole, position, line] of text.matchAll(/(?:(\d+)\s*:\s*)?(\d+)/g)) {
    const program =
      position === undefined && shown.length === 1 ? shown[0] : shown[Number(position) - 1];
    const code =
      program !== undefined && mask(sources[program] ?? '').split('\n')[Number(line) - 1];
    if (!code || !code.trim()) return [];
    cited.set(whole, { program, line: Number(line) });
  }
  return [...cited.values()];
}
