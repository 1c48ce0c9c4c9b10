import { InputError } from '../domain/input-error';
import { seededRandom } from '../domain/random';
import { diagnose } from '../explain/diagnose';
import type { EediQuestion } from '../formats/eedi-csv';
import type { Clock } from '../ports/clock';
import { sourcesOf } from '../reading/source';
import { readBare } from '../reading/understand-bare';
import { markWithoutKey } from './mark';
import { median, quantile } from './statistics';

/** Parses two pieces of LaTeX and compares them. */
export type Peer = (left: string, right: string) => unknown;

interface Case {
  question: string;
  answer: string;
  /** The peer cannot read words, so these are timed apart from the calculations that both can do. */
  isWorded: boolean;
  /** The bare LaTeX, since the peer cannot read an instruction. */
  latex: { question: string; key: string; answer: string };
}

const WARM_UP_ROUNDS = 3;
const TIMED_ROUNDS = 7;

/**
 * Times a whole diagnosis of each wrong option against the peer on the same option. "Both sides"
 * can mean the question and the answer, or the key and the answer, so the peer is timed on each.
 */
export function measureSpeed(questions: EediQuestion[], peer: Peer, clock: Clock, seed: number) {
  const cases = questions.flatMap(casesOf);
  if (cases.length === 0) throw new InputError('The engine works out none of these questions.');

  const contenders = {
    diagnosis: ({ question, answer }: Case) => diagnose({ question, answer }),
    peerOnQuestion: ({ latex }: Case) => peer(latex.question, latex.answer),
    peerOnKey: ({ latex }: Case) => peer(latex.key, latex.answer),
  };
  type Name = keyof typeof contenders;
  const names = Object.keys(contenders) as Name[];
  const runs = cases.flatMap((item) => names.map((name) => ({ item, name, ms: [] as number[] })));

  // Shuffled, so that neither side always follows the other or meets a question twice running.
  const random = seededRandom(seed);
  for (let round = -WARM_UP_ROUNDS; round < TIMED_ROUNDS; round++) {
    for (const { item, name, ms } of random.shuffle(runs)) {
      const start = clock.now();
      contenders[name](item);
      if (round >= 0) ms.push(clock.now() - start);
    }
  }

  function summarise(name: Name, isWorded = false) {
    const chosen = runs.filter((run) => run.name === name && run.item.isWorded === isWorded);
    const times = chosen.map(({ ms }) => median(ms));
    return { medianMs: median(times), p95Ms: quantile(times, 0.95), maxMs: quantile(times, 1) };
  }
  const diagnosis = summarise('diagnosis');
  const against = (name: Name) => {
    const times = summarise(name);
    return { ...times, ratio: diagnosis.medianMs / times.medianMs };
  };
  const worded = summarise('diagnosis', true);
  return {
    answers: cases.filter(({ isWorded }) => !isWorded).length,
    diagnosis,
    peerOnQuestion: against('peerOnQuestion'),
    peerOnKey: against('peerOnKey'),
    worded: { ...worded, ratio: worded.medianMs / summarise('peerOnQuestion').medianMs },
  };
}

function casesOf({ question, correct, wrong }: EediQuestion): Case[] {
  return wrong
    .filter(({ answer }) => markWithoutKey(question, answer).verdict === 'incorrect')
    .map(({ answer }) => ({
      question,
      answer,
      isWorded: readBare(sourcesOf(question, {})).tasks.length === 0,
      latex: { question: mathsIn(question), key: mathsIn(correct), answer: mathsIn(answer) },
    }));
}

/** The longest piece of maths in the text, without a closing equals sign. */
function mathsIn(text: string): string {
  const pieces = [...text.matchAll(/\\[([](.*?)\\[)\]]/gs)].map(([, inside = '']) => inside);
  const [longest = text] = pieces.sort((a, b) => b.length - a.length);
  return longest.trim().replace(/=$/, '');
}
