<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '../../../components/counted';
  import MathsField from '../../../components/maths-field.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import StepList from '../../../components/step-list.svelte';
  import ChoiceField from '../parts/choice-field.svelte';
  import { topics } from '../parts/overview.svelte';
  import TaskState from '../parts/task-state.svelte';
  import { student } from './hidden-student.svelte';
  import ShareStudent from './share-student.svelte';

  let { shared }: { shared?: { topic: string; number: number } } = $props();

  const id = $props.id();
  const telling = $derived(student.asked.findLast(({ isWrong }) => isWrong));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void student.ask();
  }

  function suggest() {
    // It would cancel a question that is still being answered.
    if (!student.task.status) void student.suggest();
  }

  const isUnknown = $derived(shared !== undefined && !topics().includes(shared.topic));

  $effect.pre(() => {
    const wanted = isUnknown ? undefined : shared;
    untrack(() => {
      if (wanted) student.open(wanted.topic, wanted.number);
      else if (!student.hidden) student.begin();
    });
  });
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>Find the hidden belief</h2>
  <p class="muted">This student has one misconception. Set questions until you can name it.</p>
  {#if isUnknown}
    <Notice tone="slip" title="That link names a topic that is not here">
      <p>Choose the topic, and type the student’s number.</p>
    </Notice>
  {/if}
  <div class="fields">
    <ChoiceField
      label="Topic"
      bind:value={student.topic}
      choices={topics().map((topic) => [topic, topic])}
      onchange={() => student.begin()}
    />
    <button class="button" onclick={() => student.begin()}>New student</button>
  </div>
  <ShareStudent />
  <form class="stack" {onsubmit}>
    <MathsField label="Your question" bind:value={student.question} />
    <div class="cluster">
      <button class="button primary" disabled={!student.question.trim()}>Set it</button>
      <button class="button" type="button" onclick={suggest}>Suggest one</button>
    </div>
  </form>
  <TaskState task={student.task} failure="The student could not answer" />
  <ol class="divided" aria-label="Answers so far" aria-live="polite">
    {#each student.asked as { question, answer, correct, isWrong }, place (place)}
      <li class="cluster spread">
        <Prose text={question} />
        <span class={isWrong ? 'wrong' : 'right'}>
          <strong><Prose text={answer} /></strong>
          {#if isWrong}(should be <Prose text={correct ?? ''} />){:else}(right){/if}
        </span>
      </li>
    {/each}
  </ol>
  <h3>What do they believe?</h3>
  <ul class="stack tight">
    {#each student.suspects as suspect (suspect.id)}
      {const isOut = $derived(student.ruledOut.includes(suspect.id))}
      <li>
        <button
          class="tile small"
          aria-disabled={isOut || !!student.ending}
          onclick={() => student.ending || student.name(suspect.id)}
        >
          {#if isOut}<strong class="wrong">Not this:</strong>{/if}
          {suspect.belief}
        </button>
      </li>
    {/each}
  </ul>
  <div class="stack" aria-live="polite">
    {#if student.ending}
      <Notice
        tone={student.ending === 'found' ? 'good' : 'info'}
        title={student.ending === 'found'
          ? `Found, after ${counted(student.asked.length, 'question')}`
          : 'The hidden belief'}
      >
        <p>{student.hidden?.belief}</p>
      </Notice>
      {#if telling}<StepList steps={telling.steps} />{/if}
    {:else}
      <div>
        <button class="button small" onclick={() => (student.ending = 'shown')}>Show me</button>
      </div>
    {/if}
  </div>
</section>

<style>
  .tile {
    padding: var(--space-2) var(--space-3);
  }

  .wrong {
    color: var(--slip);
  }

  .right {
    color: var(--good);
  }
</style>
