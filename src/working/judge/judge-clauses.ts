import { hasLetters } from '../../maths/notation/walk';
import { withinEffort } from '../../maths/number/effort';
import { JUDGING_EFFORT } from '../effort';
import { upshotOf, type Clause, type ReadLine, type Statement } from '../read/statement';
import { judgeStatement } from './judge-statement';
import { NOTHING_KNOWN, type Known, type Outcome } from './known';
import type { Scene, Setting } from './scene';
import { tellsAStory } from './setting';

/** A clause, and how its best reading fares. One that cannot be read has no outcome. */
export interface JudgedClause {
  clause: Clause;
  statement?: Statement;
  outcome?: Outcome;
  /** What was known before it. */
  before: Known;
}

const MOST_READINGS_KEPT = 4;
const MOST_LOOKED_AHEAD = 12;

/** The clauses of each line, each judged against all that came before it. */
export function judgeClauses(lines: ReadLine[], setting: Setting): JudgedClause[][] {
  const ahead = lines
    .flatMap(({ clauses }) => clauses)
    .filter(({ readings }) => readings.length > 0);
  let states = [NOTHING_KNOWN];

  const judgeLine = (line: ReadLine): JudgedClause[] => {
    if (line.startsAPart) states = states.map(forTheNextPart);
    // An equals sign under "the total cost" carries on from those words.
    if (line.clauses.length === 0 && tellsAStory(line.note) && !line.move)
      states = states.map(brokenOff);
    return line.clauses.map((clause) => {
      const before = states[0] as Known;
      if (clause.readings.length === 0) {
        // Nothing can carry on from a formula in words, or from a sum that could not be read.
        if (!clause.continues) states = states.map(brokenOff);
        return {
          clause,
          before,
          ...(!clause.reason && { outcome: { known: before, role: 'given' } }),
        };
      }
      ahead.shift();
      const scene = sceneOf(clause, line, ahead.slice(0, MOST_LOOKED_AHEAD), setting);
      const tried = clause.readings.slice(0, MOST_READINGS_KEPT).map((statement) => {
        const outcomes = states.map((known) => {
          return {
            clause,
            statement,
            before: known,
            outcome: judgeStatement(statement, known, scene),
          };
        });
        return bestOf(outcomes)[0] as Required<JudgedClause>;
      });
      // Text with two readings gets the benefit of the doubt, on this line and on the next.
      const alive = bestOf(tried);
      states = alive.map(({ outcome }) => outcome.known);
      return alive[0] as JudgedClause;
    });
  };
  return lines.map((line) => withinEffort(() => judgeLine(line), JUDGING_EFFORT));
}

function sceneOf(clause: Clause, line: ReadLine, ahead: Clause[], setting: Setting): Scene {
  const { label, continues, isLoose } = clause;
  return {
    ...setting,
    label,
    continues,
    isLoose,
    said: setting.asksForRounding ? `${line.said} rounded` : line.said,
    move: line.move,
    later: ahead.map(({ readings }) => upshotOf(readings[0] as Statement)),
    isCarriedOn: ahead[0]?.continues ?? false,
  };
}

function bestOf<Item extends { outcome: Outcome }>(items: Item[]): Item[] {
  const best = Math.min(...items.map(({ outcome }) => rankOf(outcome)));
  return items.filter(({ outcome }) => rankOf(outcome) === best);
}

function rankOf({ fault, role }: Outcome): number {
  if (fault) return fault.verdict === 'incorrect' ? 3 : 1;
  return role === 'given' ? 2 : 0;
}

function brokenOff(known: Known): Known {
  if (!known.last) return known;
  return { ...known, last: { line: known.last.line, label: '' } };
}

/** Its results may be used again, but its letters start afresh. */
function forTheNextPart({ results, rounded }: Known): Known {
  return { ...NOTHING_KNOWN, results: results.filter(({ value }) => !hasLetters(value)), rounded };
}
