// What every reader of stories starts from, and the words that it need not account for itself.
import type { Expr } from '../../maths/notation/tree';
import type { Unit } from '../../maths/read/units';
import { calculating, type Story } from '../../maths/task/goal';
import { keywordsIn } from '../../maths/task/keywords';
import type { Task } from '../../maths/task/task';
import { askingPart } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { isChangeWord, isWeighty, vocabulary } from '../vocabulary';
import { baseOf, EVERYDAY_WORDS } from './everyday-words';
import { isRate, labelsIn, mentionsIn, nameIn, type Mention } from './mentions';

export interface Tale {
  text: string;
  /** The sentence or the clause that asks, and everything else. */
  asked: string;
  told: string;
  numbers: Mention[];
}

const LONGEST_STORY = 700;
/** No reading of a story accounts for algebra or for these words, so it is not worth taking apart. */
const IS_NO_STORY = /[□★<>√]|\b(?:equation|expression|sequence|angle|graph|probability|says)s?\b/;
const CLAUSE_THAT_ASKS =
  /(?<=, (?:then )?|\band )(?:how (?:much|many|far|long)|what|find|calculate|work out)\b.*/i;
const EXCHANGING = /(?<=\. |, )(?:change|convert|exchange) [^?]*$/i;
const CONDITION = /,? (?:if|given that|when (?=\w+ \w+ [£$€\d]))\b.*/i;
const WHEN =
  /\b(?:(?:last|this|one|next) (?:week(?:end)?|month|year|day|night|morning|afternoon|evening|summer|season)|(?:at|over) the weekend)\b/gi;
const PERSON_ASKED = /\b(?:will|does|did|would|should|must) ([A-Z][a-z]+) (?:pay|save|spend)\b/;
const FIGURES_OF_SPEECH =
  /\b(?:(?<=\b(?:a|one|the) )pair(?= of)|(?<=\b(?:an?|buys?|bought|her|his) )(?:new|used|second-hand)(?= (?!price|cost|total|amount))|(?:on|for) (?:a|the) (?:school |field |road )?trip|free(?= throws?\b)|(?<=\bat the )(?:next|first)(?= (?:stop|station)))/gi;

// The word has become a sign by now.
const PERCENT_AS_WORD = /(?<=[a-z] )%/gi;

let latest: Tale | undefined;

/** Every reader of stories is given the same text in turn, so it is taken apart once. */
function taleOf(text: string): Tale {
  if (latest?.text === text) return latest;
  const sentence = wordsIn(text, EXCHANGING) ?? askingPart(text);
  const opensWithQuestion = /^(?:how|what|find|calculate|work out)\b/i.test(sentence);
  const clause = opensWithQuestion ? sentence : (CLAUSE_THAT_ASKS.exec(sentence)?.[0] ?? sentence);
  const asked = clause.replace(CONDITION, '');
  return (latest = { text, asked, told: text.replace(asked, ''), numbers: mentionsIn(text) });
}

/** A topic for stories. `knows` lists the words that mean nothing more than its reading says. */
export function storyTopic(
  mentions: RegExp,
  knows: string,
  read: (tale: Tale) => Proposal | null,
): Topic {
  return {
    mentions,
    isStory: true,
    knows: vocabulary(`${EVERYDAY_WORDS} ${knows}`),
    read({ text }) {
      if (text.length > LONGEST_STORY || IS_NO_STORY.test(text)) return null;
      const tale = taleOf(text.replace(PERCENT_AS_WORD, 'percent'));
      const proposal = !hasUncounted(tale) && read(tale);
      if (!proposal) return null;
      return {
        ...proposal,
        used: [
          ...proposal.used,
          ...(text.match(PERCENT_AS_WORD) ?? []),
          ...(text.match(FIGURES_OF_SPEECH) ?? []),
          ...settingOf(tale),
          ...labelsIn(text),
        ],
        knows: `${proposal.knows ?? ''} ${namesIn(tale)}`,
      };
    },
  };
}

/** "…and some loose apples", "himself and", or "…and a ruler" that has no price. */
function hasUncounted({ text, numbers }: Tale): boolean {
  if (/\b(?:and|plus) some\b|self and\b|\band \w+self\b/.test(text)) return true;
  return numbers.some(({ tail, after }) => {
    const [, thing] =
      (tail === after && /\b(?:and|plus) an? ([a-z]+(?: [a-z]+)?)$/.exec(tail)) || [];
    return thing !== undefined && text.toLowerCase().split(thing).length < 3;
  });
}

/** "Last week" changes nothing, so long as the story has one time and the facts are about it. */
function settingOf({ text, told }: Tale): string[] {
  const times = text.match(WHEN) ?? [];
  const isOneTime = new Set(times.map((time) => time.toLowerCase())).size === 1;
  return isOneTime && told.match(WHEN) ? times : [];
}

/** What the numbers count, what an opening sentence is about, and what the question repeats. */
function namesIn(tale: Tale): string {
  const { text, numbers, asked } = tale;
  const opening = wordsOf(text.slice(0, numbers[0]?.sentence).replace(asked, ''));
  const isInQuestion = numbers.some((one) => !isRate(one) && asked.includes(one.text));
  const objects = isInQuestion ? (asked.match(/(?<=\b(?:an?|the) )[a-z]+/g) ?? []) : [];
  const free = [
    ...opening,
    ...objects,
    ...numbers.flatMap((one) => nounsBeside(one, asked)),
    ...echoesIn(tale),
  ].filter((word) => !isWeighty(word));
  // The only person in a story may be named first by its question.
  const [, person = ''] = /(?<=[a-z,] )[A-Z]|^[A-Z]\w+ (?:has|buys|is)/.test(tale.told)
    ? []
    : (PERSON_ASKED.exec(asked) ?? []);
  return [
    person,
    ...free,
    ...numbers.map(({ name, tail }) =>
      tail.startsWith('-') ? nameIn(tail.replace(/^-\w+/, '')) + ` ${name}` : name,
    ),
  ].join(' ');
}

/** In a fact, a word that is neither the verb of its number nor "damaged" or "partly" is a name. */
function nounsBeside({ lead, tail, text }: Mention, asked: string): string[] {
  if (asked.includes(text)) return [];
  const words = wordsOf(
    `${lead.replace(/[a-z]+ $/i, '')} ${tail.replace(/\S+ $|\b(?:how|what|find)\b.*/i, '')}`,
  );
  return words.filter((word) => !/(?:ed|ly|less)$/.test(word));
}

/** The words that both the facts and the question have, in each of their forms. */
function echoesIn({ told, asked }: Tale): string[] {
  const [facts, question] = [wordsOf(told), wordsOf(asked)];
  const [inFacts, inQuestion] = [new Set(facts.map(baseOf)), new Set(question.map(baseOf))];
  return [...facts, ...question].filter((word) => {
    return inFacts.has(baseOf(word)) && inQuestion.has(baseOf(word));
  });
}

/** What is done to these amounts, or is both told and asked about, whatever the verb. */
export function actionsOn(tale: Tale, ...amounts: Mention[]): string {
  const verbs = amounts.flatMap(({ lead }) => wordsOf(lead).slice(-2));
  const bases = new Set([...verbs, ...echoesIn(tale)].map(baseOf));
  return wordsOf(tale.text)
    .filter((word) => bases.has(baseOf(word)) && (isChangeWord(word) || !isWeighty(word)))
    .join(' ');
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+(?:'t)?/g) ?? [];
}

/** The first stretch of the text that fits, for a proposal to account for. */
export function wordsIn(text: string, wanted: RegExp): string | undefined {
  return wanted.exec(text)?.[0];
}

/** The calculation behind a story. */
export function storyTask(expr: Expr, text: string, unit?: Unit, more: Partial<Story> = {}): Task {
  const story = { spare: [], keywords: keywordsIn(text), ...more };
  return { ...calculating(expr), inWords: true, story, unit };
}
