import { testingOf, type Testing } from '../../../../domain/mining';
import { counted } from '../../../components/counted';
import { IS_SINGLE_FILE } from '../../../state/single-file';

export function describeTesting(testing: Testing): string {
  if (IS_SINGLE_FILE) return 'This single file reads programs, but cannot run them.';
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
