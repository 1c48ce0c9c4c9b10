import { isExpr, type Expr } from '../../maths/notation/tree';
import { decimalValue } from '../../maths/number/decimal';
import { Rational } from '../../maths/number/rational';
import { readPlain } from '../../maths/read/read-maths';
import { approximate } from '../../maths/value/approximate';
import type { StandIns } from './stand-ins';

const NAMES = [
  /(?:∠|\bangle )\s?[A-Z]{3}\b/g,
  /(?<![a-z])[a-z]_(?:\{\w{1,8}\}|\d+|[a-z])/gi,
  // f(3) and P(red) are not products.
  /(?<![a-zA-Z\d])(?:[fgP]|fg|gf)'?(?:\^\{?-1\}?)?\([^()=]{1,20}\)/g,
  /^[a-zA-Z]\(\d+\)(?=\s*=)/g,
  /(?<![a-zA-Z])[A-Z]{2,3}(?![a-zA-Z])/g,
];
const RATIO =
  /(?<![a-z])(arc)?(sin|cos|tan)\s?(\^\s?[{(]?-1[})]?)?\s?(\((?:[^()]|\([^()]*\))*\)|[\d.]+°?|(?:(?<=\s)[a-z]|[xA-Zα-ω])(?![a-z])°?)/g;
const REMAINDER = /(?<=[÷/]\s*(\d+)\s*=\s*)(\d+)\s*(?:r|rem|remainder|…)\.?\s*(\d+)\s*$/i;
const DEGREE = Math.PI / 180;
const PLACES = 13;

const RATIOS = { sin: Math.sin, cos: Math.cos, tan: Math.tan };
const INVERSES = { sin: Math.asin, cos: Math.acos, tan: Math.atan };

/** Puts a stand-in for each name of several symbols, and each value that the notation lacks. */
export function withNamesMarked(text: string, standIns: StandIns): string {
  let marked = text.replace(REMAINDER, (all, divisor: string, wholes: string, left: string) => {
    if (BigInt(divisor) === 0n) return all;
    const value = Rational.of(BigInt(wholes) * BigInt(divisor) + BigInt(left), BigInt(divisor));
    return standIns.for(all, { kind: 'number', value, text: `${wholes} r ${left}` });
  });
  marked = marked.replace(RATIO, (all, ...[arc, name, inverse, angle]: (string | undefined)[]) => {
    const value = valueOf(angle ?? '');
    if (Number.isNaN(value) || all.includes('π')) return standIns.for(all);
    const ratio = name as keyof typeof RATIOS;
    const result = arc || inverse ? INVERSES[ratio](value) / DEGREE : RATIOS[ratio](value * DEGREE);
    return Math.abs(result) < 1e9 ? standIns.for(all, numberCalled(all, result)) : all;
  });
  for (const pattern of NAMES) marked = marked.replace(pattern, (name) => standIns.for(name));
  return marked;
}

function valueOf(text: string): number {
  const read = readPlain(text.replaceAll('°', ''), {});
  const line = read.kind === 'read' ? read.readings[0] : null;
  return line && isExpr(line) ? approximate(line) : NaN;
}

/** A number that prints as it was typed. Angles are in degrees. */
function numberCalled(typed: string, result: number): Expr {
  const value = decimalValue(Math.abs(result).toFixed(PLACES));
  const text = typed.replace(/\^\s?[{(]?-1[})]?/, '⁻¹').replace(/⅟\{(.*?)\}\{(.*?)\}/g, '$1/$2');
  return { kind: 'number', value: result < 0 ? value.negated() : value, text };
}
