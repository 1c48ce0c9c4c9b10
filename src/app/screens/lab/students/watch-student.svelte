<script lang="ts">
  import { proxy } from 'comlink';
  import { onDestroy } from 'svelte';
  import type { SimulatedAnswer } from '../../../../explain/simulate';
  import { labJob, withLab } from '../../../bridge/lab';
  import MathsField from '../../../components/maths-field.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import StepList from '../../../components/step-list.svelte';
  import { freshSeed } from '../../../state/fresh-seed';
  import { settings } from '../../../state/settings.svelte';
  import { Task } from '../../../state/task.svelte';
  import { overview, topics } from '../parts/overview.svelte';
  import { partialReply } from '../parts/partial-reply';
  import TaskState from '../parts/task-state.svelte';

  const id = $props.id();
  const task = new Task();
  const beliefs = $derived(overview.value?.beliefs ?? []);
  let misconception = $state('To add fractions, you add the tops and add the bottoms.');
  let question = $state('2/3 + 1/4');
  /** The belief as it was typed for the answer on show. */
  let asked = $state('');
  let thinking = $state('');
  let isDeclined = $state(false);
  let result = $state.raw<SimulatedAnswer>();
  const picked = $derived(beliefs.find(({ belief }) => belief === misconception)?.id ?? '');

  /** A belief that was picked from the list comes with a question that shows it. */
  function ask({ pickedId = '', modelOnly = false } = {}) {
    [result, thinking, asked, isDeclined] = [undefined, '', misconception, false];
    void task.run('Thinking', async (controls) => {
      const { reading } = settings;
      if (pickedId)
        question = await withLab((lab) => lab.freshQuestion(pickedId, freshSeed(), reading));
      const onReply = proxy((text: string) => void (thinking = partialReply(text)));
      const request = { question, misconception };
      result = await labJob(
        (lab, port) => lab.simulate(port, request, reading, onReply, modelOnly),
        controls,
      );
    });
  }

  function pick(pickedId: string) {
    misconception = beliefs.find((one) => one.id === pickedId)?.belief ?? '';
    if (pickedId) ask({ pickedId });
  }

  function play(belief: string) {
    misconception = belief;
    ask();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    ask();
  }

  ask();
  onDestroy(() => task.cancel());
</script>

{#snippet otherWays()}
  Pick a misconception from the list, try other words, or
  <a href="#/device">add a language model</a>, which can play any belief.
{/snippet}

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>Watch a student</h2>
  <form class="stack" {onsubmit}>
    <div class="field">
      <label for="{id}-pick">Pick a misconception</label>
      <select
        id="{id}-pick"
        class="input"
        value={picked}
        onchange={(event) => pick(event.currentTarget.value)}
      >
        <option value="">One of my own</option>
        {#each topics() as topic (topic)}
          <optgroup label={topic}>
            {#each beliefs.filter((one) => one.topic === topic) as one (one.id)}
              <option value={one.id}>{one.belief}</option>
            {/each}
          </optgroup>
        {/each}
      </select>
    </div>
    <label class="field">
      Or type any belief <input class="input" required bind:value={misconception} />
    </label>
    <MathsField label="The question" bind:value={question} />
    <div><button class="button primary" disabled={!question.trim()}>Ask the student</button></div>
  </form>
  <TaskState {task} failure="The student could not answer" />
  {#if task.status && thinking}<p class="muted">{thinking}</p>{/if}
  <div class="stack" aria-live="polite">
    {#if result?.answer === null}
      <Notice tone="info" title="The student has no answer">
        <p>{result.whyNot}</p>
        <p>
          {#if overview.value?.model}
            The language model’s reply could not be read either. Try other words.
          {:else}
            {@render otherWays()}
          {/if}
        </p>
      </Notice>
    {:else if isDeclined}
      <Notice tone="info" title="No rule plays your words">
        <p>{@render otherWays()}</p>
      </Notice>
    {:else if result && !result.model && ![result.belief, result.id].includes(asked)}
      <!-- A true statement has most of its misconception's words, so nearness is not enough to play it. -->
      {const nearest = $derived(result.belief)}
      <Notice tone="info" title="Is this the misconception that you mean?">
        <p>{nearest}</p>
        <p class="small">It is the nearest rule to your words, and may say the opposite of them.</p>
        <p class="cluster">
          <button class="button small" onclick={() => play(nearest)}>Yes, play it</button>
          {#if overview.value?.model}
            <button class="button small" onclick={() => ask({ modelOnly: true })}>
              No, let the language model play my words
            </button>
          {:else}
            <button class="button small" onclick={() => (isDeclined = true)}>No</button>
          {/if}
        </p>
      </Notice>
    {:else if result}
      <p class="answer">The student answers <strong><Prose text={result.answer} /></strong></p>
      {#if result.model}
        <p>“{result.steps[0]?.note}”</p>
        <p class="muted small">A language model wrote this, and nothing has checked it.</p>
      {:else}
        <StepList steps={result.steps} />
        <p class="muted small">
          {result.steps.some(({ mistake }) => mistake)
            ? 'Worked exactly, by a rule.'
            : 'This belief does no harm here.'}
        </p>
      {/if}
    {/if}
  </div>
</section>

<style>
  .answer {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-large);
    text-align: center;
  }
</style>
