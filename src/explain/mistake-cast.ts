// MISTAKE's roles as the rules play them, and the choice between rules and models.

import type { Question, ReadingSettings } from '../domain/attempt';
import type { Finding, Step } from '../domain/finding';
import { InputError } from '../domain/input-error';
import {
  modelCast,
  withUnderstudy,
  type Cast,
  type Models,
  type Reply,
} from '../methods/mistake/cast';
import type { Engine } from '../methods/mistake/data-set';
import { createJudge } from '../methods/mistake/judge';
import type { Inference } from '../methods/mistake/roles';
import { diagnose } from './diagnose';
import { distractors } from './distractors';
import type { Ranker } from './ranking';
import { simulateByRule } from './simulate-by-rule';

export interface Casting {
  engine: Engine;
  ranker: Ranker;
  models?: Models;
  settings?: ReadingSettings;
}

const PROPOSALS = 3;
const SOURCE_OF = { replayed: 'rules', suggested: 'wording', guess: 'guess' } as const;

/** With tuned models, they infer and simulate, and the engine only says who proposes. */
export function castFor({ engine, ranker, models, settings = {} }: Casting) {
  const rules = ruleCast(ranker, settings);
  const judge = createJudge(engine === 'rules' ? undefined : models?.base, settings);
  if (!models) {
    if (engine === 'rules') return { cast: rules, judge };
    throw new InputError('That engine needs a language model.');
  }
  const byModel = modelCast(models, settings);
  const cast = { rules, model: byModel, both: withUnderstudy(rules, byModel) }[engine];
  const isTuned = models.student ?? models.inference;
  return { cast: isTuned ? { ...byModel, propose: cast.propose } : cast, judge };
}

function ruleCast(ranker: Ranker, settings: ReadingSettings): Cast {
  function inferFrom(findings: Finding[]): Reply<Inference> {
    const finding = findings.find(({ combinedWith }) => !combinedWith);
    if (!finding) return 'abstained';
    return { reasoning: trace(finding.steps), belief: finding.belief, by: 'rules' };
  }

  return {
    async propose(question) {
      const answers = distractors(question, settings).map(({ answer }) => answer);
      return answers.length > 0
        ? { answers: answers.slice(0, PROPOSALS), by: 'rules' }
        : 'abstained';
    },

    infer: async (attempt) => inferFrom(diagnose(attempt, settings).findings),

    async inferExactly(attempt) {
      const { findings } = diagnose(attempt, settings);
      return inferFrom(findings.filter(({ evidence }) => evidence === 'replayed'));
    },

    async simulate(question, misconception, { seed, signal }) {
      const request = { ...question, misconception };
      const result = await simulateByRule(request, { ranker, settings, seed, signal });
      const { answer, option, steps, evidence } = result;
      if (answer === null) return 'abstained';
      const reasoning = trace(steps) || 'This option fits what I believe best.';
      return { reasoning, answer, option: option ?? undefined, by: SOURCE_OF[evidence] };
    },

    async solve({ question, options = [] }) {
      const marked = options.map((answer) => diagnose({ question, options, answer }, settings));
      const option = marked.findIndex(({ verdict }) => verdict === 'correct');
      const answer = options[option];
      return answer === undefined ? 'abstained' : { reasoning: '', answer, option, by: 'rules' };
    },
  };
}

/** The working as one short text, with words only where it goes wrong. */
function trace(steps: Step[]): string {
  const notes = steps.filter(({ mistake }) => mistake).map(({ note }) => note);
  const lines = steps.slice(1).map(({ maths }) => maths);
  return [...notes, lines.join(', so ')].join(' ').trim();
}

/** The question with its right answer, worked out where it came with none. */
export function withKey(
  { question, correct, topic }: Question,
  settings?: ReadingSettings,
): Question {
  try {
    const key = correct || diagnose({ question, answer: '' }, settings).expected;
    return { question, correct: key ?? undefined, topic };
  } catch (error) {
    if (error instanceof InputError) return { question, topic };
    throw error;
  }
}
