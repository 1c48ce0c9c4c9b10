<!-- @component Replays one run a line at a time, with the variables at each line. -->
<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { MOST_TRACED, type StudentProgram, type TraceStep } from '../../../domain/mining';
  import { pythonJob } from '../../bridge/python';
  import { Task } from '../../state/task.svelte';
  import Notice from '../notice.svelte';
  import TaskProgress from '../task-progress.svelte';
  import CodeLines from './code-lines.svelte';
  import ProgramOutput from './program-output.svelte';

  interface Props {
    program: StudentProgram;
    /** The place of the test to follow. */
    test?: number;
    /** That test, in words. */
    about?: string;
  }

  let { program, test = 0, about }: Props = $props();

  const task = new Task();
  let steps = $state.raw<TraceStep[]>();
  let at = $state(0);
  let next = $state<HTMLElement>();

  const step = $derived(steps?.[at]);
  const last = $derived((steps?.length ?? 1) - 1);
  const before = $derived(new Map(steps?.[at - 1]?.variables));

  function describe({ line, after, returned }: TraceStep): string {
    if (returned !== undefined)
      return `Line ${line} has run, and the function returns ${returned}.`;
    return after ? `It ends at line ${line}.` : `Line ${line} is about to run.`;
  }

  async function start() {
    await task.run('Running it in Python', async (controls) => {
      const traced = $state.snapshot(program);
      steps = await pythonJob(task, controls, (python, host) => python.trace(host, traced, test));
      at = 0;
    });
    await tick();
    next?.focus();
  }

  const move = (by: number) => (at = Math.max(0, Math.min(last, at + by)));

  onDestroy(() => task.cancel());
</script>

<div class="stack tight screen-only">
  {#if task.status}
    <TaskProgress status={task.status} oncancel={() => task.cancel()} />
  {:else if step}
    <section class="stack tight" aria-label="The run, step by step">
      {#if about}<p class="eyebrow"><code>{about}</code></p>{/if}
      <div class="cluster">
        <button class="button small" aria-disabled={at === 0} onclick={() => move(-1)}>Back</button>
        <input
          type="range"
          min="0"
          max={last}
          aria-label="Step"
          aria-valuetext="{at + 1} of {last + 1}"
          bind:value={at}
        />
        <button
          class="button small"
          aria-disabled={at === last}
          onclick={() => move(1)}
          bind:this={next}
        >
          Next
        </button>
      </div>
      <p role="status"><strong>Step {at + 1} of {last + 1}.</strong> {describe(step)}</p>
      {#if at === last && last + 1 >= MOST_TRACED}
        <p class="muted small">The run goes on, but only its first {last + 1} steps are kept.</p>
      {/if}
      <CodeLines
        code={program.code}
        label="The program"
        marked={[step.line]}
        excerpt={program.code.split('\n').length > 25}
      />
      {#if step.variables.length > 0}
        <dl aria-label="Variables">
          {#each step.variables as [name, value] (name)}
            <div class={{ changed: at > 0 && before.get(name) !== value }}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          {/each}
        </dl>
      {/if}
      {#if step.output}<ProgramOutput text={step.output} label="Printed so far" />{/if}
    </section>
  {:else if steps}
    <p class="muted" role="status">
      No line of the program ran, so there is nothing to step through.
    </p>
  {:else}
    {#if task.error}<Notice tone="error" title="It did not run"><p>{task.error}</p></Notice>{/if}
    <p><button class="button" onclick={start}>Step through the run</button></p>
  {/if}
</div>

<style>
  input {
    flex: 1;
    min-width: 4rem;
    min-height: 1.5rem;
    accent-color: var(--accent);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    font:
      0.875rem / 1.6 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  dl div {
    min-width: 3rem;
    max-width: 100%;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  dl .changed {
    border-color: var(--accent);
    background: var(--accent-wash);
    font-weight: 700;
  }

  dt {
    color: var(--muted);
  }

  dd {
    white-space: pre-wrap;
  }
</style>
