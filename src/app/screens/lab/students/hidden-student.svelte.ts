import type { Step } from '../../../../domain/finding';
import { InputError } from '../../../../domain/input-error';
import { seededRandom } from '../../../../domain/random';
import { labJob, withLab } from '../../../bridge/lab';
import { freshSeed } from '../../../state/fresh-seed';
import { settings } from '../../../state/settings.svelte';
import { Task } from '../../../state/task.svelte';
import { overview } from '../parts/overview.svelte';

interface Asked {
  question: string;
  answer: string;
  correct?: string;
  steps: Step[];
  isWrong: boolean;
}

const SUSPECTS = 8;
/** Few enough digits to read out to a room. */
export const MOST_STUDENTS = 9999;
/** One suggested question in this many is drawn for the hidden belief, so that asking gets somewhere. */
const TELLING_ONE_IN = 2;

/** A student with one belief of a few, which the user finds by setting questions. */
class HiddenStudent {
  readonly task = new Task();
  topic = $state('Fractions');
  /** With the topic, it settles the suspects and the hidden belief. */
  number = $state(0);
  question = $state('');
  suspects = $state.raw<{ id: string; belief: string }[]>([]);
  asked = $state.raw<Asked[]>([]);
  ruledOut = $state.raw<string[]>([]);
  ending = $state<'found' | 'shown'>();
  hidden = $state.raw<{ id: string; belief: string }>();

  open(topic: string, number: number): void {
    if (this.hidden && topic === this.topic && number === this.number) return;
    this.topic = topic;
    this.begin(number);
  }

  begin(number = 1 + (freshSeed() % MOST_STUDENTS)): void {
    this.task.cancel();
    this.number = number;
    const random = seededRandom(number);
    const beliefs = overview.value?.beliefs.filter(({ topic }) => topic === this.topic) ?? [];
    this.suspects = random.shuffle(beliefs).slice(0, SUSPECTS);
    this.hidden = random.pick(this.suspects);
    [this.asked, this.ruledOut, this.ending, this.question] = [[], [], undefined, ''];
  }

  async suggest(): Promise<void> {
    const random = seededRandom(freshSeed());
    const { id } =
      (random.int(1, TELLING_ONE_IN) === 1 && this.hidden) || random.pick(this.suspects);
    await this.task.run('Choosing a question', async () => {
      this.question = await withLab((lab) => lab.freshQuestion(id, freshSeed(), settings.reading));
    });
  }

  async ask(): Promise<void> {
    const request = { question: this.question, misconception: this.hidden?.id ?? '' };
    await this.task.run('Thinking', async (controls) => {
      const { answer, correct, steps } = await labJob(
        (lab, port) => lab.simulate(port, request, settings.reading),
        controls,
      );
      if (answer === null)
        throw new InputError('The student cannot read that question. Try a plainer one.');
      const isWrong = steps.some(({ mistake }) => mistake);
      this.asked = [...this.asked, { question: request.question, answer, correct, steps, isWrong }];
      this.question = '';
    });
  }

  name(id: string): void {
    if (id === this.hidden?.id) this.ending = 'found';
    else if (!this.ruledOut.includes(id)) this.ruledOut = [...this.ruledOut, id];
  }
}

export const student = new HiddenStudent();
