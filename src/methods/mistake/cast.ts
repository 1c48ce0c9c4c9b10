// Who plays MISTAKE's roles. The rules play them too: see explain/mistake-cast.ts.

import type { Attempt, Question, ReadingSettings } from '../../domain/attempt';
import type { LanguageModel } from '../../ports/language-model';
import type { Run } from './ask';
import { checkExactly } from './exact-check';
import {
  inferBelief,
  pickOption,
  proposeAnswers,
  simulateStudent,
  type Inference,
  type Working,
} from './roles';

/** A `guess` is an option picked with nothing to go on. `wording` picked one with no rule. */
export const SOURCES = ['rules', 'wording', 'guess', 'model'] as const;
export type Source = (typeof SOURCES)[number];

/** The rules abstain where they have nothing to say, and a model's reply may be malformed. */
export const SILENCES = ['abstained', 'malformed'] as const;
export type Silence = (typeof SILENCES)[number];

export type Reply<Content> = (Content & { by: Source }) | Silence;

export interface Cast {
  propose(question: Question, run: Run): Promise<Reply<{ answers: string[] }>>;
  infer(attempt: Attempt, run: Run): Promise<Reply<Inference>>;
  simulate(question: Question, belief: string, run: Run): Promise<Reply<Working>>;
  /** A belief whose reasoning is working that the engine has run to this very answer. */
  inferExactly(attempt: Attempt, run: Run): Promise<Reply<Inference> | 'failed-check'>;
  /** Not one of the three roles: only the evaluation asks for it. */
  solve(question: Question, run: Run): Promise<Reply<Working>>;
}

export interface Models {
  base: LanguageModel;
  student?: LanguageModel;
  inference?: LanguageModel;
}

/** The base model plays any role that has no tuned model. */
export function modelCast({ base, student, inference }: Models, settings?: ReadingSettings): Cast {
  const signed = <Content>(content: Content | null): Reply<Content> =>
    content ? { ...content, by: 'model' } : 'malformed';
  return {
    async propose(question, run) {
      const answers = await proposeAnswers(base, question, run);
      return signed(answers && { answers });
    },
    async infer(attempt, run) {
      return signed(
        await inferBelief(inference ?? base, attempt, { ...run, isTuned: !!inference }),
      );
    },
    async inferExactly(attempt, run) {
      const checked = await checkExactly(base, attempt, { ...run, settings });
      if (checked === 'no-calculation') return 'abstained';
      if (typeof checked === 'string') return checked === 'malformed' ? checked : 'failed-check';
      const reasoning = checked.steps.map(({ maths }) => maths).join(', so ');
      return signed({ reasoning, belief: checked.belief });
    },
    async simulate(question, belief, run) {
      const asked = { ...run, isTuned: !!student };
      return signed(await simulateStudent(student ?? base, question, belief, asked));
    },
    solve: async (question, run) => signed(await pickOption(base, question, run)),
  };
}

/** The understudy steps in wherever no rule applies. */
export function withUnderstudy(rules: Cast, understudy: Cast): Cast {
  async function either<Played extends string | { by: Source }>(
    play: (cast: Cast) => Promise<Played>,
  ) {
    const reply = await play(rules);
    return typeof reply !== 'string' && reply.by === 'rules' ? reply : play(understudy);
  }
  return {
    propose: (...args) => either((cast) => cast.propose(...args)),
    infer: (...args) => either((cast) => cast.infer(...args)),
    inferExactly: (...args) => either((cast) => cast.inferExactly(...args)),
    simulate: (...args) => either((cast) => cast.simulate(...args)),
    solve: (...args) => either((cast) => cast.solve(...args)),
  };
}
