// Simulated students, who apply a belief at 80% of its chances and slip on 10% of other answers.
import { APPLIES_BELIEF, isClose, SLIPS } from '../classroom/simulated/simulate-class';
import { seededRandom, type Random } from '../domain/random';
import { nearMisses } from '../maths/near-misses';

import { findGaps, holdingsIn, isSettled } from './find-gaps';
import { mathsSource } from './maths-source';
import { wholeText, type Belief, type PractiseQuestion } from './source';
import { Tutor, type Judged } from './tutor';

const QUESTIONS = 12;

export type Choosing = 'tutor' | 'random';

export interface TutorFigures {
  students: number;
  /** Students whose planted belief was named. */
  found: number;
  /** Students with a planted belief who were told of another one. */
  misnamed: number;
  /** Students with no belief who were told that they hold one. */
  accused: number;
  /** Students whose belief was taken out of the catalogue, and who were told of another one. */
  namedInstead: number;
}

/** Three students for each belief: one with it, one with none, and one with it hidden from the tutor. */
export function measureTutor(
  planted: readonly Belief[],
  choosing: Choosing,
  seed: number,
): TutorFigures {
  const whole = Tutor.with({});
  const random = seededRandom(seed);
  const figures = { students: planted.length, found: 0, misnamed: 0, accused: 0, namedInstead: 0 };

  function heldAfterRound(tutor: Tutor, topic: string, id?: string): string[] {
    const history: Judged[] = [];
    const inTopic = tutor.beliefs.filter((belief) => belief.topic === topic);
    while (history.length < QUESTIONS) {
      const asked = history.map(({ question }) => wholeText(question));
      const question =
        choosing === 'tutor'
          ? findGaps(tutor, { topics: [topic] }, history, seed).next
          : tutor.drawFresh(random.pick(inTopic).id, asked, random);
      if (!question) break;
      history.push(tutor.judge({ question, answer: simulatedAnswer(whole, question, id, random) }));
    }
    return holdingsIn(history)
      .filter(isSettled)
      .map((holding) => holding.id);
  }

  for (const { id, topic, subject } of planted) {
    const held = heldAfterRound(whole, topic, id);
    if (held.includes(id)) figures.found++;
    if (held.some((other) => other !== id)) figures.misnamed++;
    if (heldAfterRound(whole, topic).length > 0) figures.accused++;
    if (subject === 'maths' && heldAfterRound(without(id, whole), topic, id).length > 0)
      figures.namedInstead++;
  }
  return figures;
}

/** A tutor that has never heard of one belief. It borrows the replays that the other has done. */
function without(hidden: string, whole: Tutor): Tutor {
  const maths = mathsSource({});
  const isKnown = ({ id }: { id: string }) => id !== hidden;
  return new Tutor([
    {
      ...maths,
      beliefs: maths.beliefs.filter(isKnown),
      wrongAnswers: (question) =>
        new Map([...whole.wrongAnswers(question)].filter(([id]) => id !== hidden)),
      mark(question, answer) {
        const { diagnosis, matches } = maths.mark(question, answer);
        return { diagnosis, matches: matches.filter(isKnown) };
      },
    },
  ]);
}

/** A slip is another of the choices, or else off by 1 to 3, which is where most beliefs' answers are. */
function simulatedAnswer(
  tutor: Tutor,
  question: PractiseQuestion,
  id: string | undefined,
  random: Random,
): string {
  const wrongAnswers = tutor.wrongAnswers(question);
  const believed = wrongAnswers.get(id ?? '');
  if (believed !== undefined && random.next() < APPLIES_BELIEF) return believed;

  const right = tutor.judge({ question, answer: '' }).diagnosis.expected ?? '';
  if (random.next() >= SLIPS) return right;
  // A slip about a program is as likely to be the believed output as anything else.
  const others = question.code ? [...wrongAnswers.values(), 'something else'] : question.choices;
  const slips =
    others?.filter((one) => one !== right) ??
    nearMisses(right).filter((miss) => isClose(miss, right));
  return slips.length > 0 ? random.pick(slips) : right;
}
