import { phrase } from '../notation/build';
import type { Phrase } from '../notation/tree';
import { readClaim, settingOf, testClaims, truthsOf } from './claims';
import { notUnderstood } from './phrases';
import { problem, type Topic } from './problem';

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

export function verdictOn({ claims }: Dispute, holds: boolean[]): Phrase {
  const right = claims.filter((_, index) => holds[index]);
  if (right.length === 1) return phrase(`Only ${right[0]?.name}`);
  return phrase(right.length === 0 ? 'Neither' : 'Both');
}

/** Which claims an answer such as "Only Jo" agrees with. */
export function sidesTaken({ claims }: Dispute, answer: string): boolean[] | null {
  const words = answer.toLowerCase().match(/[a-z]+/g) ?? ([] as string[]);
  if (words.some((word) => /^(?:neither|none|nobody)$/.test(word))) return [false, false];
  if (words.some((word) => /^(?:not|wrong|incorrect|isn)$/.test(word))) return null;
  const named = claims.map(
    ({ name }) => words.includes('both') || words.includes(name.toLowerCase()),
  );
  return named.some(Boolean) ? named : null;
}

export const WHO_IS_RIGHT: Topic = {
  mentions: /says|thinks|writes?|claims|does|doubles|multiplies/,

  read(wording) {
    const dispute = disputeIn(wording.text);
    if (!dispute) return null;
    const setting = settingOf(wording, dispute.setting);
    const claims = dispute.claims.map(({ text }) => readClaim(text, setting) ?? notUnderstood());
    const truths = truthsOf(claims);
    const readAnswer = (plain: string) => {
      const sides = sidesTaken(dispute, plain);
      return sides && verdictOn(dispute, sides);
    };
    const summary = `Test what ${dispute.claims.map(({ name }) => name).join(' and ')} say`;
    return problem(summary, (work) => verdictOn(dispute, testClaims(claims, truths, work)), {
      readAnswer,
    });
  },
};
