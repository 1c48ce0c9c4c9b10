<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Problem } from '../../../quiz/check-question';
  import { withClassroom } from '../../bridge/classroom';
  import Icon from '../../components/icon.svelte';
  import { Latest } from '../../state/latest.svelte';
  import { settings } from '../../state/settings.svelte';
  import ModelOptions from './model-options.svelte';
  import QuestionEditor from './question-editor.svelte';
  import QuestionView from './question-view.svelte';
  import { drafting, type Item } from './quiz-session.svelte';

  let { item, place }: { item: Item; place: number } = $props();

  const problems = new Latest<Problem[]>();
  let isEditing = $state(false);
  const name = $derived(`question ${place + 1}`);

  const { stem, code, options } = $derived(item.question);
  const correct = $derived(options.find(({ isCorrect }) => isCorrect)?.text.trim());
  const isUncovered = $derived(code === undefined && !options.some(({ belief }) => belief));

  $effect(() => {
    const [{ question }, reading] = [item, settings.reading];
    untrack(() =>
      problems.run(() => withClassroom((worker) => worker.checkQuestion(question, reading))),
    );
  });

  async function move(button: HTMLButtonElement, by: number) {
    drafting.move(place, place + by);
    // Moving an element in the page takes the focus off it.
    await tick();
    button.focus();
  }
</script>

<li class="card stack">
  <div class="cluster spread">
    <h2 class="eyebrow">Question {place + 1}</h2>
    <div class="cluster tools small">
      <button
        class="button small"
        aria-label="Edit {name}"
        aria-expanded={isEditing}
        onclick={() => (isEditing = !isEditing)}
      >
        Edit
      </button>
      {#if item.question.target && item.question.code === undefined}
        <button
          class="button small"
          aria-label="New numbers for {name}"
          onclick={() => drafting.redraw(item)}
        >
          New numbers
        </button>
      {/if}
      <button
        class="button small turned"
        aria-label="Move {name} up"
        aria-disabled={place === 0}
        onclick={(event) => move(event.currentTarget, -1)}
      >
        <Icon name="back" />
      </button>
      <button
        class="button small turned"
        aria-label="Move {name} down"
        aria-disabled={place === drafting.items.length - 1}
        onclick={(event) => move(event.currentTarget, 1)}
      >
        <Icon name="forward" />
      </button>
      <button
        class="button small"
        aria-label="Remove {name}"
        onclick={() => drafting.remove(place)}
      >
        Remove
      </button>
    </div>
  </div>
  {#if isEditing}
    <QuestionEditor {item} ondone={() => (isEditing = false)} />
  {:else}
    <QuestionView question={item.question} showsKey />
  {/if}
  {#if isUncovered && correct && !isEditing}
    {#key stem + correct}<ModelOptions {item} {correct} />{/key}
  {/if}
  <div class="problems small" role="status">
    {#each problems.value ?? [] as { message } (message)}<p>
        <Icon name="alert" />
        {message}
      </p>{/each}
  </div>
</li>

<style>
  .tools {
    gap: var(--space-1);
  }

  .tools .button {
    border-color: var(--line);
  }

  .turned :global(svg) {
    rotate: 90deg;
  }

  [aria-disabled='true'] {
    cursor: not-allowed;
    opacity: 0.45;
  }

  .problems {
    color: var(--slip);
    font-weight: 600;
  }

  .problems:not(:has(p)) {
    position: absolute;
  }
</style>
