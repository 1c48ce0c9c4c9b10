import type { Step } from '../../domain/finding';
import type { Chance, Stage } from '../moves/move';
import type { Line } from '../notation/tree';
import { print } from '../print/print';
import { giveUp } from '../unworkable';

/** Longer working is cut short: nobody reads it, and printing it all would take quadratic time. */
const MOST_STEPS_SHOWN = 40;

/** Gives the whole line, with this result in the place of the part that is being worked on. */
export type Place<Part extends Line> = (part: Part) => Line;

export const wholeLine: Place<Line> = (line) => line;

/** Decides, for the `index`th chance of a run, whether to do something other than the right thing. */
export type Habit = (chance: Chance, index: number) => Stage | null;

/** Thrown when a student's working ends early. It is not an `Error`, as a stack would only cost time. */
export class Ended {
  constructor(readonly answer: Line) {}
}

/** One run through a method: correct, or as a student with a habit would do it. */
export class Work {
  readonly chances: Chance[] = [];
  readonly steps: Step[] = [];
  mistakes = 0;
  /** The mistakes that were a wrong verdict, such as yes for no, and not wrong working. */
  misjudgements = 0;
  /** Whether what the last mistake left is open to further ones. */
  isOpen = false;

  /** @param narrates Most runs only need their answer, and are far quicker for printing nothing. */
  constructor(
    readonly narrates = false,
    private readonly habit?: Habit,
  ) {}

  /** Makes the move, rightly or by habit. */
  do<Out extends Line>(chance: Chance<Out>, place: Place<Out>): Out {
    const strayed = this.offer(chance, place);
    if (strayed) return strayed;

    const stages = chance.correct();
    for (const { maths, note } of stages) this.show(maths, note, place);
    return (stages.at(-1) as Stage<Out>).maths;
  }

  /** Lets the habit act here, but does nothing otherwise. */
  offer<Out extends Line>(chance: Chance<Out>, place: Place<Out>): Out | null {
    const stage = this.habit?.(chance, this.chances.length) as Stage<Out> | null | undefined;
    this.chances.push(chance);
    if (!stage) return null;

    if (stage.ends && place(stage.maths) !== stage.maths) giveUp();
    this.mistakes++;
    if (stage.maths.kind === 'phrase') this.misjudgements++;
    this.isOpen = stage.isOpen === true;
    if (this.narrates) {
      this.steps.push({ maths: print(place(stage.maths)), note: stage.note, mistake: true });
    }
    if (stage.ends) throw new Ended(stage.maths);
    return stage.maths;
  }

  /** Adds a line of working, unless it says nothing new. */
  show<Part extends Line>(part: Part, note: string, place: Place<Part> = wholeLine): void {
    if (this.narrates && this.steps.length < MOST_STEPS_SHOWN) this.finish(place(part), note);
  }

  /** As `show`, for the last line, which is never cut. */
  finish(line: Line, note: string): void {
    if (!this.narrates) return;
    const maths = print(line);
    if (!sameButForBrackets(maths, this.steps.at(-1)?.maths)) this.steps.push({ maths, note });
  }
}

/** `(-3) + 5` and `-3 + 5` are not two steps. */
function sameButForBrackets(line: string, previous: string | undefined): boolean {
  if (line === previous || !previous?.includes('(')) return line === previous;
  const bare = (text: string) => text.replace(/\((-?[\d./]+)\)(?![\^a-z(])/gi, '$1');
  return bare(line) === bare(previous);
}
