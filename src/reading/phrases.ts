// Finding numbers and maths in tidied words.
import type { Line, Relation } from '../maths/notation/tree';
import { print } from '../maths/print/print';
import { lineOf, NUMBER, numberOf, pattern } from '../maths/read/pattern';
import { POINT_SOURCE } from '../maths/read/points';
import type { Quantity } from '../maths/value/quantity';
import { piecesOf, runsIn } from './segments';

const HYPHEN = /(?<=[a-z])-(?=[a-z]{4})|(?<=[a-z]{4})-(?=[a-z])/gi;
const SHORT_NAME = /^[A-Z][a-z]$/;
const EVERY_NUMBER = new RegExp(NUMBER, 'g');

export function pointPattern(source: string): RegExp {
  return pattern(source.replace(/POINT/g, POINT_SOURCE));
}

export function numbersIn(text: string): Quantity[] {
  return (text.match(EVERY_NUMBER) ?? []).map(numberOf);
}

/** Each stretch of maths in a sentence that can be read. */
export function mathsIn(text: string): Line[] {
  const runs = runsIn(piecesOf(text.replace(HYPHEN, ' ')));
  return runs.flatMap((run) => (SHORT_NAME.test(run) ? [] : (lineOf(run) ?? [])));
}

export function relationsIn(text: string): Relation[] {
  const lines = mathsIn(text).flatMap((line) => (line.kind === 'list' ? line.items : [line]));
  const relations = lines.filter((line) => line.kind === 'relation');
  return [...new Map(relations.map((one) => [print(one), one])).values()];
}

/** The sentence that asks the question. */
export function askingPart(text: string): string {
  const sentences = text.split(/(?<=[.?…])\s+|\n+(?=[A-Z])|(?<=\w) +(?=What|How|Which|Find)/);
  return sentences.findLast((one) => ASKS.test(one)) ?? text;
}

const ASKS =
  /^(?:what|how|which|where|find|calculate|work out|write|express|if|solve|make|rearrange|reflect|translate|rotate|enlarge)\b|\?/i;
