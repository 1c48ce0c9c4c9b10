import { diagnoseKnown, knownAbout } from '../department/diagnose-known';
import type { Knowledge } from '../department/knowledge';
import { drawFrom, resultOf } from '../department/pattern';
import type { ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { withMatches } from './maths-source';
import type { PractiseQuestion, QuestionSource } from './source';

const NAME = 'department';

/** A department's own beliefs that have a pattern, and so can write questions. */
export function departmentSource(knowledge: Knowledge, settings: ReadingSettings): QuestionSource {
  const diagnose = ({ text }: PractiseQuestion, answer: string) =>
    diagnoseKnown({ question: text, answer }, knowledge, settings);

  function wrongAnswers({ text }: PractiseQuestion): Map<string, string> {
    const answers = new Map<string, string>();
    for (const wrong of knownAbout({ question: text }, knowledge)?.wrong ?? []) {
      const answer = 'method' in wrong && resultOf(text, wrong.method);
      if (answer) answers.set(wrong.id, withDecimalMark(answer, settings));
    }
    return answers;
  }

  return {
    name: NAME,
    beliefs: knowledge.catalogue([]).filter(({ executable }) => executable),

    draw(id, random) {
      const pattern = knowledge.beliefs.find((belief) => belief.id === id)?.pattern;
      if (!pattern) throw new InputError(`There are no questions on “${id}”.`);
      return { source: NAME, text: drawFrom(pattern, random, settings).question };
    },

    recognise(text) {
      const question = { source: NAME, text };
      return wrongAnswers(question).size > 0 ? question : null;
    },

    wrongAnswers,

    mark(question, answer) {
      const { diagnosis, matches } = withMatches(diagnose(question, answer), question, answer);
      // A built-in rule may fit by chance, and as a rival it would keep the teachers' own from being named.
      const own = wrongAnswers(question);
      return { diagnosis, matches: matches.filter(({ id }) => own.has(id)) };
    },

    demonstrate(id, question) {
      const answer = wrongAnswers(question).get(id);
      if (answer === undefined) return null;
      const { findings, expected, working } = diagnose(question, answer);
      const steps = findings.find((finding) => finding.id === id)?.steps;
      if (!steps || expected === null) return null;
      // A pattern's working starts from its formula, and all other working from its question.
      const start = { maths: question.text, note: 'Start with the question.' };
      const right = working.map((step, at) => (at === 0 ? { ...step, note: 'Set it up.' } : step));
      return { answer, steps: [start, ...steps], expected, working: [start, ...right] };
    },
  };
}
