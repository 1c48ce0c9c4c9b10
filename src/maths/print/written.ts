import { Rational } from '../number/rational';
import { decimalIfExact } from '../value/quantity';
import { print } from './print';

export function written(value: Rational): string {
  return print(decimalIfExact(value));
}

export function ordinal(position: number | bigint): string {
  const digits = String(position);
  const ending = /(?<!1)[123]$/.test(digits) ? ['st', 'nd', 'rd'][Number(digits.at(-1)) - 1] : 'th';
  return `${digits}${ending}`;
}
