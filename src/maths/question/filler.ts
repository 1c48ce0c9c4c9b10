/**
 * Words that may stand around the maths without changing what is asked. A question with any other
 * word is left unmarked: guessing at "not", "first" or "estimate" would mark right answers wrong.
 */
const FILLER = new Set(
  `a all an and answer answers are as be become belongs below box brackets bracket by calculate
   calculation can change completely complete compute convert correct correctly could data decimal
   decimals determine digits do does down each equal equals equation evaluate exact exactly express
   expressed expression fill find following for form formula fraction fractions from fully get give
   given gives giving go goes gap has here how if improper in inequality into is it its leave leaving
   list make makes means missing mixed much number numbers of off one option options out
   percentage please possible question quadratic linear replace replaces result rewrite round rounded
   rounding set should show shows star statement sum that the these this to triangle circle square
   true turn use using value values way we what what's when where which will with without work
   working worth would write writing written you your calculator equivalent solution`.split(/\s+/),
);

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}
