// The words that stories are told in, and that say nothing about which calculation to do.
import { wordSet } from '../plain-words';
import { stemOf, vocabulary } from '../vocabulary';

const PASTS = new Map(
  `bought:buy sold:sell paid:pay spent:spend made:make took:take taken:take gave:give given:give
   got:get won:win lost:lose ate:eat eaten:eat drank:drink ran:run drove:drive driven:drive rode:ride
   flew:fly swam:swim went:go came:come held:hold found:find wrote:write written:write grew:grow
   built:build caught:catch threw:throw said:say chose:choose brought:bring lent:lend sent:send
   broke:break broken:break wore:wear had:have has:have used:use uses:use goes:go using:use`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** One form for "buy", "buys" and "bought". */
export function baseOf(word: string): string {
  const lower = word.toLowerCase();
  return stemOf(PASTS.get(lower) ?? lower);
}

export const LINKING_WORDS = wordSet(
  `during across along around among amongst between through toward towards onto near while who whose
   so because since also currently today yesterday being been may might must us me`,
);

const VERBS = `want need needed go goes going went come came get got getting make made plan decide hope
  order choose chose visit use used uses require call receive work play say said find found notice
  see saw put bring brought look think prepare organise organize hold held contain measure like
  advertise list start begin began attend own`;
const SETTINGS = `shop store supermarket market restaurant cafe school class home town local family
  friend money amount item job party trip journey breakfast lunch dinner bank account online grocery
  monday tuesday wednesday thursday friday saturday sunday mr mrs ms miss certain particular`;

/** Words that any story may have. */
export const EVERYDAY_WORDS = `${[...LINKING_WORDS].join(' ')} ${VERBS} ${SETTINGS}`;

/** Things that people and machines do to an amount without using it up. */
export const DOING_WORDS = `travel drive drove driven walk run ran running jog cycle ride rode fly flew
  swim swam hike cover read write wrote type print bake cook produce build built paint plant pack
  fill pump deliver supply score earn collect pick knit sew serve feed seat carry fit rent hire babysit practise
  practice study complete finish arrange place`;

const ANY_VERB = vocabulary(`${VERBS} ${DOING_WORDS}`);

export function isEverydayVerb(word: string): boolean {
  return ANY_VERB.has(word);
}

const PEOPLE = vocabulary(
  `person people child children kid student pupil friend guest adult passenger boy girl man men woman
   women player member worker customer visitor teacher brother sister serving portion`,
);

export function isPerson(kind: string): boolean {
  return PEOPLE.has(kind) || kind === 'person';
}

/** Whether two stems may name the same things: "each person" is one of the "4 friends". */
export function areAlike(one: string, other: string): boolean {
  if (one === other) return one !== '';
  const pair = [one, other];
  const isSchool = pair.every((kind) => /^(?:student|pupil|child|kid)$/.test(kind));
  return isSchool || (pair.includes('person') && pair.every(isPerson));
}
