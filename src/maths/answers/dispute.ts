const SPEAKER =
  /\b([A-Z][a-z]{1,15}) (?:says|thinks|writes|claims|uses the \w+ to write|(?=(?:does|doubles|multiplies)\b))(?: that\b)?/g;
const QUESTION =
  /(?:Without [^,]{3,50}, )?\b[Ww]ho (?:is (?:correct|right)|do you agree with|would get the (?:correct|right) answer|has written [^?]{3,40})\s*\??/;

export interface Dispute {
  /** The question without the claims. */
  setting: string;
  claims: { name: string; text: string }[];
}

/** Two people's claims, whether or not they can be tested. */
export function disputeIn(text: string): Dispute | null {
  const [first, second, third] = [...text.matchAll(SPEAKER)];
  if (!first || !second || third || first[1] === second[1]) return null;
  const [question = ''] = QUESTION.exec(text) ?? [];
  if (!question && /\?/.test(text)) return null;

  const claim = (speaker: RegExpExecArray, end?: number) => ({
    name: speaker[1] ?? '',
    text: text
      .slice(speaker.index + speaker[0].length, end)
      .replace(question, '')
      .trim(),
  });
  return {
    setting: text.slice(0, first.index).replace(question, ''),
    claims: [claim(first, second.index), claim(second)],
  };
}

/** Which of the people an answer such as "Only Jo" agrees with. */
export function sidesTaken(people: readonly { name: string }[], answer: string): boolean[] | null {
  const words = answer.toLowerCase().match(/[a-z]+/g) ?? ([] as string[]);
  if (words.some((word) => /^(?:neither|none|nobody)$/.test(word))) return [false, false];
  if (words.some((word) => /^(?:not|wrong|incorrect|isn)$/.test(word))) return null;
  const named = people.map(
    ({ name }) => words.includes('both') || words.includes(name.toLowerCase()),
  );
  return named.some(Boolean) ? named : null;
}
