<script lang="ts">
  import { onMount } from 'svelte';
  import { groupBy } from '../../../domain/group-by';
  import type { QuizTopic } from '../../../quiz/make-questions';
  import { withClassroom } from '../../bridge/classroom';
  import Busy from '../../components/busy.svelte';
  import Notice from '../../components/notice.svelte';
  import { Latest } from '../../state/latest.svelte';
  import { drafting } from './quiz-session.svelte';

  const SUBJECTS = { maths: 'Maths', python: 'Python: what does this print?' };

  const topics = new Latest<QuizTopic[]>();
  let ticked = $state<Record<string, boolean>>({});
  let count = $state(6);

  const keyOf = ({ subject, topic }: QuizTopic) => `${subject} ${topic}`;
  const chosen = $derived(topics.value?.filter((topic) => ticked[keyOf(topic)]) ?? []);

  onMount(() => void topics.run(() => withClassroom((worker) => worker.quizTopics())));

  function add(event: SubmitEvent) {
    event.preventDefault();
    // Each topic's commonest belief comes before any topic's second.
    const ranked = chosen.flatMap(({ ids }) => ids.map((id, rank) => ({ id, rank })));
    const ids = ranked.sort((a, b) => a.rank - b.rank).map(({ id }) => id);
    void drafting.addForBeliefs(
      chosen
        .slice(0, 3)
        .map(({ topic }) => topic)
        .join(', '),
      ids,
      count,
    );
  }
</script>

{#if topics.error}
  <Notice tone="error" title="The topics did not load"><p>{topics.error}</p></Notice>
{:else if topics.value}
  <form class="stack" onsubmit={add}>
    <div class="topics stack tight">
      {#each groupBy(topics.value, ({ subject }) => subject) as [subject, list] (subject)}
        <fieldset>
          <legend class="eyebrow">{SUBJECTS[subject]}</legend>
          {#each list as topic (topic.topic)}
            <label class="tick">
              <input type="checkbox" bind:checked={ticked[keyOf(topic)]} />{topic.topic}
            </label>
          {/each}
        </fieldset>
      {/each}
    </div>
    <div class="fields">
      <label class="field count">
        How many<input class="input" type="number" min="1" max="40" required bind:value={count} />
      </label>
      <button class="button primary" disabled={chosen.length === 0}>Add questions</button>
    </div>
  </form>
{:else}
  <Busy label="Loading the topics" />
{/if}

<style>
  .topics {
    max-height: 19rem;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  fieldset {
    display: grid;
    padding: 0;
    border: 0;
  }

  .tick {
    font-weight: 400;
  }

  .count {
    flex-basis: 5rem;
  }
</style>
