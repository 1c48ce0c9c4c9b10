import type { Diagnosis } from '../../domain/diagnosis';
import { InputError } from '../../domain/input-error';
import type { Prediction } from '../../domain/mining';
import { pythonCatalogue, type PythonEntry } from '../../explain/python-catalogue';
import { wholeText, type PractiseQuestion, type QuestionSource } from '../source';
import { predictionsFor } from './predictions';

const NAME = 'python';
const STEM = 'What does this print? If it stops with an error, say so.';
/** As for an option in a class's quiz: the believed output is often the one obvious alternative. */
const COINCIDENCE = 0.04;

interface Written extends Prediction {
  entry: PythonEntry;
}

/** The built-in Python beliefs, each tested by asking what a tiny program prints. Nothing is run. */
export function pythonSource(): QuestionSource {
  const entries = pythonCatalogue();
  let programs: Written[] | undefined;
  const all = () =>
    (programs ??= entries.flatMap((entry) =>
      predictionsFor(entry).map((one) => ({ ...one, entry })),
    ));

  /** Two beliefs may be tested by the same program. */
  function testedBy({ code }: PractiseQuestion): [Written, ...Written[]] {
    const [first, ...others] = all().filter((one) => one.code === code);
    if (!first) throw new InputError('This is not a program that Whywrong set.');
    return [first, ...others];
  }

  return {
    name: NAME,
    beliefs: entries.map(({ id, subject, topic, belief, feedback, teacherNote, harmful }) => {
      return {
        id,
        subject,
        topic,
        belief,
        feedback,
        teacherNote,
        ...(!harmful && { frequency: 'rare' as const }),
      };
    }),

    draw: (id, random) => questionOf(random.pick(all().filter(({ entry }) => entry.id === id))),

    recognise(text) {
      if (!text.startsWith(STEM)) return null;
      const wanted = text.replaceAll('\r\n', '\n').trim();
      return (
        all()
          .map(questionOf)
          .find((one) => wholeText(one) === wanted) ?? null
      );
    },

    wrongAnswers: (question) =>
      new Map(testedBy(question).map(({ entry, believed }) => [entry.id, believed])),

    mark(question, answer) {
      const tested = testedBy(question);
      const { prints } = tested[0];
      const fit = closeness(answer, prints);
      const matching = tested.filter(({ believed }) => closeness(answer, believed) > fit);
      const isTied = tested.some(({ believed }) => closeness(answer, believed) === fit);
      let verdict: Diagnosis['verdict'] = 'incorrect';
      if (fit > 0 && matching.length === 0) verdict = isTied ? 'ambiguous' : 'correct';
      if (answer.trim() === '') verdict = 'blank';
      return {
        diagnosis: {
          verdict,
          readAs: [answer.trim()],
          expected: prints,
          ...(verdict === 'ambiguous' && {
            message: 'Type it exactly, as capitals and brackets matter here.',
          }),
          reading: null,
          working: [],
          findings: matching.map(({ entry: { id, belief, feedback } }) => {
            return { id, belief, feedback, evidence: 'replayed', steps: [] };
          }),
        },
        matches: matching.map(({ entry }) => ({ id: entry.id, coincidence: COINCIDENCE })),
      };
    },

    demonstrate(id, question) {
      const one = testedBy(question).find(({ entry }) => entry.id === id);
      return one ? { answer: one.believed, steps: [], expected: one.prints, working: [] } : null;
    },
  };
}

function questionOf({ code }: Prediction): PractiseQuestion {
  return { source: NAME, text: STEM, code };
}

const isError = (text: string) => /error|exception|crash/i.test(text);

/**
 * How well an answer gives this output, from 0 for not at all. Capitals, quotes, commas and `.0` count
 * only where they are what tells the right output from the believed one.
 */
function closeness(answer: string, output: string): number {
  if (isError(output)) return isError(answer) ? 1 : 0;
  const loosenings = [
    (text: string) => text.replace(/[\s'"‘’“”]/g, ''),
    (text: string) => text.toLowerCase(),
    (text: string) => text.replace(/\.0$|[,()[\]]/g, ''),
  ];
  let [given, wanted] = [answer, output];
  for (const [index, loosen] of loosenings.entries()) {
    [given, wanted] = [loosen(given), loosen(wanted)];
    if (given === wanted && given !== '') return loosenings.length - index;
  }
  return 0;
}
