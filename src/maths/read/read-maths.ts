import { checkLength } from '../limits';
import { list } from '../notation/build';
import type { Line } from '../notation/tree';
import { print } from '../print/print';
import { Choices, type Ambiguity } from './choices';
import { parseLine } from './parse-line';
import { plainSymbols } from './plain-symbols';
import { Unreadable, type ReadingContext } from './reading-context';

export type Read<Reading> =
  { kind: 'read'; readings: [Reading, ...Reading[]] } | { kind: 'unreadable'; reason: string };

/** Every ordinary reading of typed or LaTeX maths, the most conventional first. */
export function readMaths(text: string, context: ReadingContext = {}): Read<Line> {
  checkLength(text);
  return readPlain(plainSymbols(text), context);
}

/** As `readMaths`, for text that has been through `plainSymbols`. */
export function readPlain(text: string, context: ReadingContext): Read<Line> {
  const readings: Line[] = [];
  let reason: string | undefined;

  // Each ambiguity that a pass meets doubles the passes. There are only a few kinds.
  const passes: Ambiguity[][] = [[]];
  const seen = new Set<Ambiguity>();
  for (const others of passes) {
    const choices = new Choices(others);
    try {
      readings.push(parseBothSigns(text, context, choices));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      reason ??= error.message;
    }
    for (const ambiguity of choices.met) {
      if (!seen.has(ambiguity)) passes.push(...passes.map((pass) => [...pass, ambiguity]));
      seen.add(ambiguity);
    }
  }

  if (readings.length > 0)
    return { kind: 'read', readings: distinct(readings) as [Line, ...Line[]] };
  return { kind: 'unreadable', reason: reason ?? 'It looks unfinished.' };
}

/** `x = ±4` → `x = 4 or x = -4` */
function parseBothSigns(text: string, context: ReadingContext, choices: Choices): Line {
  if (!text.includes('±')) return parseLine(text, context, choices);
  const items = ['+', '-']
    .map((sign) => parseLine(text.replaceAll('±', sign), context, choices))
    .flatMap((line) => (line.kind === 'list' ? line.items : [line]));
  return list(distinct(items), 'or');
}

function distinct(lines: Line[]): Line[] {
  if (lines.length < 2) return lines;
  return [...new Map(lines.map((line) => [print(line), line])).values()];
}
