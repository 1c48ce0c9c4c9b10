import type { Line } from '../../maths/notation/tree';
import { contains, hasLetters } from '../../maths/notation/walk';
import type { SideMove } from '../../methods/algebra-errors/both-sides';
import { near } from '../../methods/algebra-errors/sampling';
import type { Clause } from '../read/statement';

/** What is true of the whole working. */
export interface Setting {
  /** It has words or units, so it is about something, and is not bare algebra. */
  isApplied: boolean;
  /** It has the look of Pythagoras or of a circle. */
  hasLengths: boolean;
  /** It starts from a length times a width. */
  isAnArea: boolean;
  /** It starts with "Solve", so no root may be left out for being negative. */
  wantsEveryRoot: boolean;
  /** Its first line asks for a rounded answer, or an estimate. */
  asksForRounding: boolean;
  /** Every unit in it, as it was spelt. */
  marks: string[];
  /** The numbers in its sentences, and in the question. */
  numbers: number[];
}

/** Everything about a statement but the statement itself. */
export interface Scene extends Setting, Pick<Clause, 'label' | 'continues' | 'isLoose'> {
  /** Every note that may bear on it. */
  said: string;
  move: SideMove | null;
  /** The next few statements, which may finish what this one starts. */
  later: Line[];
  /** The next statement starts with an equals sign. */
  isCarriedOn: boolean;
}

const REJECTING =
  /reject|since|because|positive|negative|cannot|can't|not (?:valid|possible)|discard|ignore|must be|\bas\b|only/i;
const DISOWNING = /[✗✘]|\b(?:false|wrong|no|not|contradiction|impossible)\b/i;
const SUPPOSING = /\b(?:when|if|let|try|suppose|assume|put|at|where|given|sub\w*)\b/i;

/** Whether a later sum, with no letters in it, has this number among its own. */
export function isUsedLater(value: number, { later }: Scene): boolean {
  const isIt = (part: Line) => part.kind === 'number' && near(part.value.toNumber(), value);
  return later.some((line) => {
    const sum = line.kind === 'relation' ? line.sides[0] : line;
    return sum?.kind === 'operation' && !hasLetters(line) && contains(sum, isIt);
  });
}

/** The student gives a reason for leaving a solution out. */
export function rejectsARoot({ said, label }: Scene): boolean {
  return REJECTING.test(`${label} ${said}`);
}

/** The student writes the statement down to say that it is false. */
export function disowns({ said }: Scene): boolean {
  return DISOWNING.test(said);
}

/** "When x = 3" is a choice, and claims nothing. */
export function supposes({ label }: Scene): boolean {
  return SUPPOSING.test(label);
}

export function givesTheAnswer({ label }: Pick<Scene, 'label'>): boolean {
  return /\bans(?:wer)?\b/i.test(label);
}
