// "a prime", "a factor of 18": what a whole number can be said to be.
import type { Property, PropertyName } from '../../maths/moves/number-properties';
import { pattern } from '../../maths/read/pattern';

const PROPERTY = pattern(
  '^(?:an? )?(?:(prime|square|cube|triang(?:le|ular)|odd|even)(?: number)?|(?:common )?(factor|multiple|power) of ((?:\\d+(?: ?, ?| and )?){1,4})|(divisible) by (\\d+))$',
);

export function readProperty(text: string): Property | null {
  const [found, kind, relation, others, divisible, divisor] = PROPERTY.exec(text.trim()) ?? [];
  if (!found) return null;
  const name = (divisible ? 'multiple' : (kind ?? relation ?? ''))
    .toLowerCase()
    .replace('triangular', 'triangle');
  return { name: name as PropertyName, of: ((others ?? divisor)?.match(/\d+/g) ?? []).map(BigInt) };
}
