import { InputError } from '../../../../domain/input-error';
import type { Exercise, Mining, MiningMode, StudentProgram } from '../../../../domain/mining';
import { describeError } from '../../../../domain/model-error';
import { checkImportSize } from '../../../../formats/decode-text';
import { readProgramFile } from '../../../../formats/notebook';
import { checkProgramSize } from '../../../../python/prepare';
import { pythonJob } from '../../../bridge/python';
import { keptBeliefs } from '../../../state/kept-beliefs';
import { modelInUse } from '../../../state/model-in-use.svelte';
import { Task } from '../../../state/task.svelte';

export interface Draft extends Exercise {
  name: string;
  code: string;
  /** A line for each call to `input()`. */
  input: string;
}

export interface Checked {
  drafts: Draft[];
  mode: MiningMode;
  mining: Mining;
  alwaysRun: boolean;
}

const draft = (name: string, rest: Partial<Draft> = {}): Draft => ({
  name,
  code: '',
  input: '',
  ...rest,
});

export function programOf({
  code,
  problem,
  tests,
  cases,
  solution,
  exact,
  input,
}: Draft): StudentProgram {
  return { code, problem, tests, cases, solution, exact, input: input ? input.split('\n') : [] };
}

/** The student's work. It outlives the screen, so a visit to the Catalogue loses nothing. */
class PythonSession {
  drafts = $state([draft('Program 1')]);
  selected = $state(0);
  mode = $state<MiningMode>('multi');
  checked = $state.raw<Checked>();
  /** Files that could not be opened, each with its reason. */
  refusals = $state.raw<string[]>([]);
  readonly task = new Task();
  readonly modelTask = new Task();

  readonly written = $derived(this.drafts.filter(({ code }) => code.trim()));
  /** Whether the code, its tests or the mode have changed since `checked`. */
  readonly isEdited = $derived(
    this.checked !== undefined &&
      (this.checked.mode !== this.mode ||
        JSON.stringify(this.checked.drafts) !== JSON.stringify(this.written)),
  );
  /** The drafts as they were handed over, such as an example, which cost nothing to lose. */
  #started = '';

  constructor() {
    // Check stores nothing, as devices are shared. The work is here on other screens too.
    addEventListener('beforeunload', (event) => {
      const isOwnWork = this.written.length > 0 && JSON.stringify(this.drafts) !== this.#started;
      if (isOwnWork) event.preventDefault();
    });
  }

  start(programs: Partial<Draft>[] = [{}]): void {
    this.task.cancel();
    this.modelTask.cancel();
    this.drafts = programs.map((program, index) => draft(`Program ${index + 1}`, program));
    this.#started = JSON.stringify(this.drafts);
    this.selected = 0;
    this.checked = undefined;
    this.refusals = [];
  }

  add(): void {
    let number = this.drafts.length + 1;
    while (this.drafts.some(({ name }) => name === `Program ${number}`)) number++;
    this.selected = this.drafts.push(draft(`Program ${number}`)) - 1;
  }

  removeSelected(): void {
    this.drafts.splice(this.selected, 1);
    this.selected = Math.max(0, this.selected - 1);
  }

  /** Each file fills an empty program, or becomes a new one. */
  async open(files: File[]): Promise<void> {
    const refusals: string[] = [];
    for (const file of files) {
      try {
        checkImportSize(file.size);
        const code = readProgramFile(file.name, new Uint8Array(await file.arrayBuffer()));
        checkProgramSize(code);
        if (!code.trim()) throw new InputError('It holds no Python.');
        const empty = this.drafts.findIndex((one) => !one.code.trim());
        this.selected = empty < 0 ? this.drafts.length : empty;
        this.drafts[this.selected] = draft(file.name, {
          ...this.drafts[this.selected],
          name: file.name,
          code,
        });
      } catch (error) {
        refusals.push(`${file.name}: ${describeError(error)}`);
      }
    }
    this.refusals = refusals;
  }

  async check(alwaysRun: boolean): Promise<boolean> {
    this.modelTask.cancel();
    this.checked = undefined;
    const drafts = $state.snapshot(this.written);
    void modelInUse.look();
    return this.mine(this.task, drafts, alwaysRun);
  }

  async consult(): Promise<void> {
    if (this.checked)
      await this.mine(this.modelTask, this.checked.drafts, this.checked.alwaysRun, modelInUse.id);
  }

  private mine(
    task: Task,
    drafts: Draft[],
    alwaysRun: boolean,
    modelId?: string,
  ): Promise<boolean> {
    return task.run('Reading the code', async (controls) => {
      if (drafts.length === 0)
        throw new InputError('Type or paste a program first, or open a file.');
      const programs = drafts.map(programOf);
      const options = { mode: this.mode, alwaysRun, kept: modelId ? await keptBeliefs() : [] };
      const mining = await pythonJob(task, controls, (python, host) =>
        python.mine(host, programs, options, modelId),
      );
      this.checked = { drafts, mode: options.mode, mining, alwaysRun };
    });
  }
}

export const session = new PythonSession();
