// Questions in which two people each make a claim.
import type { Random } from '../../domain/random';
import type { Claim } from '../../maths/task/claim';
import { problem } from '../../maths/task/task';
import type { Posed } from './misconception';

export type Said = [words: string, claim: Claim];

export function dispute(random: Random, claims: [Said, Said], setting = ''): Posed {
  const said = random
    .shuffle(claims)
    .map(([words, claim], index) => ({ name: index === 0 ? 'Ada' : 'Ben', words, claim }));
  const sentences = said.map(({ name, words }) => `${name} says ${words}.`);
  return {
    question: `${setting}${sentences.join(' ')} Who is correct?`,
    task: problem(
      'who-is-right',
      said.map(({ name, claim }) => ({ name, claim })),
    ),
  };
}
