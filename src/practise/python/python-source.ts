import type { Diagnosis } from '../../domain/diagnosis';
import { InputError } from '../../domain/input-error';
import type { Prediction } from '../../domain/mining';
import { pythonCatalogue, type PythonEntry } from '../../explain/python-catalogue';
import { type PractiseQuestion, type QuestionSource } from '../source';
import { predictionsFor } from './predictions';

const NAME = 'python';
const STEM = 'What does this print? If it stops with an error, say so.';
/** As for an option in a class's quiz: the believed output is often the one obvious alternative. */
const COINCIDENCE = 0.04;

/** Between the two parts of a program that tests two beliefs at once. */
const JOIN = '\n\n# And then\n';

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
  const writtenAs = (code: string) => all().filter((one) => one.code === code);

  function testsIn(code: string): Written[] {
    const [first = [], second, ...more] = code.split(JOIN).map(writtenAs);
    if (!second) return first;
    const [a, b] = [first[0], second[0]];
    if (!a || !b || more.length > 0 || !canJoin(a) || !canJoin(b)) return [];
    const prints = `${a.prints}\n${b.prints}`;
    return [
      ...first.map((one) => ({ ...one, prints, believed: `${one.believed}\n${b.prints}` })),
      ...second.map((one) => ({ ...one, prints, believed: `${a.prints}\n${one.believed}` })),
    ];
  }

  function testedBy({ code = '' }: PractiseQuestion): [Written, ...Written[]] {
    const [first, ...others] = testsIn(code);
    if (!first) throw new InputError('This is not a program that Whywrong set.');
    return [first, ...others];
  }

  const programsFor = (id: string) => all().filter(({ entry }) => entry.id === id);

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

    draw: (id, random) => questionOf(random.pick(programsFor(id)).code),

    drawWide(id, random) {
      const own = random.pick(programsFor(id));
      const neighbours = entries.filter((one) => one.topic === own.entry.topic && one.id !== id);
      const other = neighbours.length > 0 && random.pick(programsFor(random.pick(neighbours).id));
      const isPair = other && canJoin(own) && canJoin(other) && own.code !== other.code;
      return questionOf(isPair ? own.code + JOIN + other.code : own.code);
    },

    recognise(text) {
      const [stem, ...rest] = text.replaceAll('\r\n', '\n').trim().split('\n\n');
      const code = rest.join('\n\n');
      return stem === STEM && testsIn(code).length > 0 ? questionOf(code) : null;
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

/** A part that stops, reads input or replaces a built-in would change what the other part does. */
function canJoin({ code, prints, believed }: Prediction): boolean {
  const spoils =
    /input\(|^(?:def )?(?:print|len|list|max|min|str|sum|int|range|sorted) ?[=(].*[^)]$/m;
  return (
    ![prints, believed].some((output) => isError(output) || /^$|nothing/i.test(output)) &&
    !spoils.test(code)
  );
}

function questionOf(code: string): PractiseQuestion {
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
