import type { Edit, Span } from '../../python/edits';
import type { Line } from '../../python/lines';
import type { Program } from '../../python/program';

/**
 * How much one place says by itself. `clear` and `faint` are always reported. A `hint` is common in
 * correct code, and is reported only if it recurs. A `suspect` is ordinary code, and is reported
 * only if its repair makes all of the tests pass.
 */
export type Strength = 'clear' | 'faint' | 'hint' | 'suspect';

export interface Occurrence {
  at: Span;
  strength: Strength;
  /** Overrides the record's own. */
  harmful?: boolean;
  /** What the student may have meant, likeliest first. Written only when it is about to be tried. */
  repairs?: () => Edit[][];
}

/** A line that does not compile because of a belief, and the edits that put it right. */
export interface Mend {
  at: Span;
  edits: Edit[];
}

export interface PythonMisconception {
  /** Permanent. */
  id: string;
  belief: string;
  feedback: string;
  teacherNote: string;
  /** Whether it usually changes what a program does. */
  harmful: boolean;
  /** Whether the pattern is sometimes written on purpose. If so, passing every test makes it faint. */
  mayBeMeant?: true;
  /** Whether teachers write it too. If so, and it does no harm, it is shown only from two programs. */
  ordinary?: true;
  /** Its number in the McMiner benchmark. */
  sameAs?: number;
  /** A program both ways: `«with the belief¦without it»`. It is the record's test and its page. */
  example: string;
  /** Tests that the example passes only without the belief. */
  tests?: string;
  /** A tiny program, what it prints, and what this belief expects it to print. */
  prediction: [code: string, prints: string, believed: string];
  limits?: string;

  /** For a belief that breaks the syntax. It reads lines, as the tree cannot be trusted yet. */
  mend?(lines: Line[]): Mend[];
  detect?(program: Program): Occurrence[];
  /** Whether the program uses the construct as only a student without the belief would. */
  usedRightly?(program: Program): boolean;
  /** Ways to rewrite a correct program as a student with the belief would, best first. */
  inject?(program: Program): Edit[][];
}

type Repairs = Occurrence['repairs'];

export const clear = (at: Span, repairs?: Repairs): Occurrence => ({
  at,
  strength: 'clear',
  repairs,
});
export const faint = (at: Span, repairs?: Repairs): Occurrence => ({
  at,
  strength: 'faint',
  repairs,
});
export const hint = (at: Span, repairs?: Repairs): Occurrence => ({
  at,
  strength: 'hint',
  repairs,
});
export const suspect = (at: Span, repairs: Repairs): Occurrence => ({
  at,
  strength: 'suspect',
  repairs,
});

export function harmless(occurrence: Occurrence): Occurrence {
  return { ...occurrence, harmful: false };
}

/** What each item gives, leaving out those that give nothing. */
export function collect<Item, Result>(
  items: readonly Item[],
  give: (item: Item, index: number) => Result | false | null | undefined,
): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) {
    const result = give(items[index] as Item, index);
    if (result) results.push(result);
  }
  return results;
}

/** A belief acts at every chance. Where that will not do, each chance is offered alone. */
export function everywhere(chances: (Edit | Edit[])[]): Edit[][] {
  const each = chances.map((chance) => [chance].flat());
  return each.length > 1 ? [each.flat(), ...each] : each;
}

/** The two programs in a record's example. */
export function bothWays(example: string): { wrong: string; right: string } {
  const side = (group: string) => example.replace(/«([^¦]*)¦([^»]*)»/g, group);
  return { wrong: side('$1'), right: side('$2') };
}
