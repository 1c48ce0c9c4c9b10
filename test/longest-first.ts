import { BaseSequencer, type TestSpecification } from 'vitest/node';

const LONGEST_FIRST = [
  /lab-rounds/,
  /e2e\/(python|privacy)/,
  /e2e\//,
  /every-belief|package|cli\//,
];

function rankOf({ moduleId }: TestSpecification): number {
  const rank = LONGEST_FIRST.findIndex((pattern) => pattern.test(moduleId));
  return rank < 0 ? LONGEST_FIRST.length : rank;
}

/** A fresh clone has no past timings, and a long file that starts last leaves every other core idle. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}
