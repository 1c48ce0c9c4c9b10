// The three things that a student can be in the middle of.
import type { Attempt } from '../../../domain/attempt';
import type { Lesson } from '../../../practise/lesson';
import { hasPassed, RIGHT_TO_CLEAR, rightInARow, type Outcome } from '../../../practise/mastery';
import { afterCheck, cleared, type Standing } from '../../../practise/progress';
import type { Summary } from '../../../practise/round';
import type { Scope } from '../../../practise/scope';
import { wholeText } from '../../../practise/source';
import type { Reply } from '../../../practise/tutor';
import { withCoach } from '../../bridge/coach';
import { freshSeed } from '../../state/fresh-seed';
import { Latest } from '../../state/latest.svelte';
import { settings } from '../../state/settings.svelte';
import { Asking, type Answered } from './asking.svelte';
import { dayIn } from '../../../adapters/calendar';
import { progress } from './progress.svelte';

export class Round {
  replies = $state.raw<Reply[]>([]);
  /** The number of the question that is on the page. */
  place = $state(1);
  /** The beliefs that have been cleared since it began. */
  cleared = $state.raw<string[]>([]);
  readonly now = new Latest<Asking | Summary>();
  readonly #seed = freshSeed();

  constructor(private readonly scope: Scope) {
    void this.next();
  }

  take({ reply }: Answered): Promise<boolean> {
    if (!this.replies.some(({ question }) => question === reply.question))
      this.replies = [...this.replies, reply];
    return this.next();
  }

  next(isStopped = false): Promise<boolean> {
    return this.now.run(async () => {
      const turn = await withCoach((coach) =>
        coach.turn(this.scope, this.replies, this.#seed, isStopped, settings.reading),
      );
      this.place = this.replies.length + 1;
      if ('next' in turn) return new Asking(turn.next);
      for (const { belief, isShown } of turn.summary.gaps) {
        if (isShown) await progress.set({ id: belief.id, state: 'found' });
      }
      return turn.summary;
    });
  }
}

/** Fresh questions on one belief. */
export class Drill {
  outcomes = $state.raw<Outcome[]>([]);
  /** Set while the student is reading what came of an answer. */
  last = $state.raw<Answered>();
  readonly asking = new Latest<Asking>();

  constructor(
    readonly id: string,
    private readonly asked: string[] = [],
  ) {
    void this.next();
  }

  next(): Promise<boolean> {
    this.last = undefined;
    this.asking.clear();
    return this.asking.run(async () => {
      const question = await withCoach((coach) =>
        coach.question(this.id, this.asked, freshSeed(), settings.reading),
      );
      this.asked.push(wholeText(question));
      return new Asking(question, this.id);
    });
  }

  take(answered: Answered): void {
    const { diagnosis, matches, reply } = answered;
    let outcome: Outcome = matches.includes(this.id) ? 'matching' : 'other';
    if (diagnosis.verdict === 'correct') outcome = reply.wasHelped ? 'helped' : 'right';
    this.outcomes = [...this.outcomes, outcome];
    this.last = answered;
  }
}

export const STAGES = ['Predict', 'See why', 'The right way', 'Spot the slip', 'Practise'] as const;

export class PuttingRight {
  stage = $state(0);
  /** The place of the option that the student predicted. */
  predicted = $state<number>();
  drill = $state.raw<Drill>();
  /** Null for a belief that has no questions. */
  readonly lesson = new Latest<Lesson | null>();

  constructor(
    readonly id: string,
    own?: Reply | Attempt,
  ) {
    void this.start(own);
  }

  get isCleared(): boolean {
    return rightInARow(this.drill?.outcomes ?? []) >= RIGHT_TO_CLEAR;
  }

  start(own?: Reply | Attempt): Promise<boolean> {
    this.lesson.clear();
    [this.stage, this.predicted, this.drill] = [0, undefined, undefined];
    return this.lesson.run(() =>
      withCoach((coach) => coach.lesson(this.id, own, freshSeed(), settings.reading)),
    );
  }

  goTo(stage: number): void {
    this.stage = stage;
    const lesson = this.lesson.value;
    if (!lesson || STAGES[stage] !== 'Practise') return;
    const seen = [lesson.example, lesson.hunt.example].map(({ question }) => wholeText(question));
    this.drill = new Drill(this.id, seen);
  }

  take(answered: Answered): void {
    this.drill?.take(answered);
    if (!this.isCleared) return;
    void progress.set(cleared(this.id, dayIn));
    if (session.round) session.round.cleared = [...session.round.cleared, this.id];
  }
}

/** A belief that was cleared some days ago, asked about again. */
export class Recheck {
  readonly drill: Drill;

  constructor(private readonly standing: Standing) {
    this.drill = new Drill(standing.id);
  }

  get hasPassed(): boolean | undefined {
    return hasPassed(this.drill.outcomes);
  }

  take(answered: Answered): void {
    this.drill.take(answered);
    if (this.hasPassed !== undefined)
      void progress.set(afterCheck(this.standing, this.hasPassed, dayIn));
  }
}

class Session {
  /** It outlasts a lesson, so that the student can go back to their other gaps. */
  round = $state.raw<Round>();
  activity = $state.raw<PuttingRight | Recheck>();

  putRight(id: string, own?: Reply | Attempt): void {
    this.activity = new PuttingRight(id, own);
  }

  clear(): void {
    [this.round, this.activity] = [undefined, undefined];
  }
}

/** In memory only: it outlasts a visit to another screen, and goes when the page closes. */
export const session = new Session();
