export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Words that never change what is asked, whichever reader meets them. */
export const PLAIN_WORDS = wordSet(
  `a an and answer are as at be below by calculate can compute correct correctly could determine do
   does down evaluate exact exactly find following for from given has have here how if in into is it
   its much number numbers of option options out please question should show shown shows state that
   the these this to use using value values we what what's when where which will with work would
   write written you your`,
);
