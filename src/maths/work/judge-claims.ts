import { agreeingWith, NONE_OF_THESE } from '../answers/agreement';
import { phrase } from '../notation/build';
import type { Phrase } from '../notation/tree';
import type { Claim, NamedClaim } from '../task/claim';
import type { Inputs } from '../task/problem';
import { giveUp } from '../unworkable';
import { testClaim } from './test-claim';
import { Work } from './work';

// Every run of a task needs these, and they never change.
const truths = new WeakMap<Claim, boolean>();

/**
 * Which claims the student takes to fit. Any slip at all can spoil one that does fit, which would
 * show nothing, so a run with a belief counts only if it makes one that does not seem to.
 * A belief that gives the verdict itself is no slip, and may reject what a person says.
 */
function tested(claims: NamedClaim[], fitting: boolean, work: Work, mayReject = false) {
  const results = claims.map(({ name, claim }) => {
    const found = testClaim(claim, work);
    if (!truths.has(claim)) {
      truths.set(claim, work.mistakes === 0 ? found : testClaim(claim, new Work()));
    }
    return { name, seemsToFit: found === fitting, fits: truths.get(claim) === fitting };
  });
  const isMisled = results.some(({ seemsToFit, fits }) => seemsToFit && !fits);
  const slips = work.mistakes - (mayReject ? work.misjudgements : 0);
  if (slips > 0 && !isMisled) giveUp();
  return results.filter(({ seemsToFit }) => seemsToFit);
}

export function whoIsRight(claims: NamedClaim[], work: Work): Phrase {
  return agreeingWith(tested(claims, true, work, true).map(({ name }) => name));
}

export function whichHolds({ choices, wantsFalse }: Inputs['which-holds'], work: Work): Phrase {
  const found = tested(choices, !wantsFalse, work);
  if (work.mistakes === 0 && found.length > 1) giveUp();
  const chosen = found.find(({ fits }) => work.mistakes === 0 || !fits);
  return phrase(chosen?.name ?? NONE_OF_THESE);
}
