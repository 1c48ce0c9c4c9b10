<!-- @component Wrong answers from the language model, for a question that no rule covers. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { labJob } from '../../bridge/lab';
  import Prose from '../../components/maths/prose.svelte';
  import { settings } from '../../state/settings.svelte';
  import { Task } from '../../state/task.svelte';
  import TaskState from '../lab/parts/task-state.svelte';
  import { drafting, type Item } from './quiz-session.svelte';

  let { item, correct }: { item: Item; correct: string } = $props();

  const task = new Task();
  let offers = $state.raw<{ answer: string; belief: string }[]>();
  const isUsed = (answer: string) => item.question.options.some(({ text }) => text === answer);

  function ask() {
    const question = { question: item.question.stem, correct };
    void task.run('Asking the language model', async (controls) => {
      offers = await labJob(
        (lab, port) => lab.consistentDistractors(port, question, settings.reading),
        controls,
      );
    });
  }

  function add(text: string) {
    const written = item.question.options.filter((option) => option.text.trim());
    drafting.change(item.key, {
      ...item.question,
      typed: undefined,
      options: [...written, { text, isCorrect: false }],
    });
  }

  onDestroy(() => task.cancel());
</script>

<div class="stack tight" aria-live="polite">
  {#if offers}
    <p class="muted small">
      {offers.length > 0
        ? 'A simulated student with each belief gave that answer back. No rule has checked them, so read them first.'
        : 'None of the model’s wrong answers passed its own check.'}
    </p>
    {#each offers as { answer, belief } (answer)}
      <p class="cluster">
        <button class="button small" disabled={isUsed(answer)} onclick={() => add(answer)}>
          Add <Prose text={answer} />
        </button>
        <span class="small">{belief}</span>
      </p>
    {/each}
  {:else if !task.status}
    <div>
      <button class="button small" onclick={ask}>Ask a language model for wrong answers</button>
    </div>
  {/if}
  <TaskState {task} failure="No options were written" />
</div>
