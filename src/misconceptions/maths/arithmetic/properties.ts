import {
  findFirst,
  firstPassing,
  hasProperty,
  testProperty,
  yesOrNo,
  type Property,
  type PropertyName,
} from '../../../maths/moves/number-properties';
import { on, type Rule } from '../misconception';

/** Rules for a student who tests these properties in another way. */
export function onProperty(
  names: PropertyName[],
  holds: (n: bigint, property: Property) => boolean,
): Rule[] {
  const applies = ({ name }: Property) => names.includes(name);
  const test = (n: bigint, property: Property) =>
    (applies(property) ? holds : hasProperty)(n, property);
  return [
    on(testProperty, ({ n, property }) => applies(property) && yesOrNo(holds(n, property))),
    on(findFirst, (search) => search.properties.some(applies) && firstPassing(search, test)),
  ];
}
