import type { ReadingSettings } from '../../domain/attempt';
import { only } from '../../domain/only';
import type { Understood } from '../../maths/answers/understood';
import { letter, operation, ratio, relation } from '../../maths/notation/build';
import type { Line } from '../../maths/notation/tree';
import type { Task } from '../../maths/task/task';
import { understand } from '../../reading/understand';
import { statementOf } from '../read/read-statement';
import type { Clause, ReadLine } from '../read/statement';

/** The question that the working answers. */
export interface Asked {
  text: string;
  /** Null where the engine cannot work it out, or it has two readings. */
  understood: Understood | null;
  /** The maths that it gives, which the working starts from. */
  clauses: Clause[];
}

const ASKING =
  /\?|\b(?:find|work out|calculate|evaluate|solve|what|how|(?:in|de)crease|reduce|share|divide|simplify|expand|factori[sz]e|write|convert|round|express)\b/i;
const GIVES_ITS_EQUATIONS = /^\W*(?:\d+\W+)?(?:solve|rearrange|make [a-z] the subject)\b/i;

export function soundsLikeAQuestion(line: string): boolean {
  return ASKING.test(line);
}

/** @param line The same text, read as if it were working. */
export function readQuestion(text: string, line: ReadLine, settings: ReadingSettings): Asked {
  const read = understand({ question: text }, settings);
  const task = only(read.readings)?.task;
  const given = task ? givenBy(task) : [];
  // A story's equation may be of another line or another shape, so only an instruction's counts.
  const own = GIVES_ITS_EQUATIONS.test(text) ? line.clauses : [];
  return {
    text,
    understood: task ? read : null,
    clauses: given.length > 0 ? given.map(clauseOf) : own,
  };
}

function givenBy({ goal, inWords }: Task): Line[] {
  if (goal.kind === 'change') return [operation(goal.rate, 'of', goal.amount)];
  if (goal.kind === 'simplify-ratio') return [ratio(goal.parts)];
  if (inWords || !('bindings' in goal)) return [];
  const values = [...goal.bindings].map(([name, value]) => relation(letter(name), '=', value));
  return [...values, goal.kind === 'solve' ? goal.relation : goal.expr];
}

function clauseOf(line: Line): Clause {
  return { joiner: '', label: '', readings: [statementOf(line)], continues: false, isLoose: false };
}
