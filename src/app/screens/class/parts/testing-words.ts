import { testingOf, type Testing } from '../../../../domain/mining';
import { counted } from '../../../components/counted';

export function describeTesting(testing: Testing): string {
  const { cases, tests, solution } = testingOf(testing);
  const kinds = [
    cases && counted(cases.length, 'case'),
    tests && 'tests in Python',
    solution && 'a model solution',
  ].filter((kind) => kind !== undefined);
  return kinds.length > 0
    ? `Marked with ${new Intl.ListFormat('en-GB').format(kinds)}.`
    : 'It has no tests, so its programs are not marked.';
}
