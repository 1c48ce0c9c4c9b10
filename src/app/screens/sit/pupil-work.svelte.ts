import * as v from 'valibot';
import { fitsPaper, type GivenChoice } from '../../../formats/quiz/hand-in';
import type { Paper } from '../../../formats/quiz/paper';

const Work = v.object({
  stage: v.picklist(['name', 'questions', 'finished']),
  name: v.string(),
  answers: v.array(v.nullable(v.union([v.number(), v.string()]))),
});
type Work = v.InferOutput<typeof Work>;

/** One pupil's answers. They outlast a reload, and go when the tab closes, as devices are shared. */
export class PupilWork {
  now: Work;
  /** Set when the browser will keep nothing, so that a reload would lose the answers. */
  isUnkept = $state(false);
  readonly #key: string;

  constructor(private readonly paper: Paper) {
    this.#key = `whywrong-quiz-${paper.mark}`;
    this.now = $state.raw(this.#kept() ?? this.#fresh());
  }

  change(part: Partial<Work>): void {
    this.now = { ...this.now, ...part };
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.now));
    } catch {
      this.isUnkept = true;
    }
  }

  answer(place: number, answer: GivenChoice): void {
    this.change({ answers: this.now.answers.with(place, answer) });
  }

  startAgain(): void {
    this.change(this.#fresh());
  }

  #fresh(): Work {
    return { stage: 'name', name: '', answers: this.paper.questions.map(() => null) };
  }

  #kept(): Work | undefined {
    try {
      const work = v.parse(Work, JSON.parse(sessionStorage.getItem(this.#key) ?? ''));
      return fitsPaper(this.paper, work.answers) ? work : undefined;
    } catch {
      return undefined;
    }
  }
}
