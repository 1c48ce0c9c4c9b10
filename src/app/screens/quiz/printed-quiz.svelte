<!-- @component The paper for pupils, and then the teacher's key on a page of its own. -->
<script lang="ts">
  import type { QuizQuestion } from '../../../formats/quiz/quiz';
  import QuestionView from './question-view.svelte';

  let { title, questions }: { title: string; questions: QuizQuestion[] } = $props();
</script>

{#snippet paper(showsKey: boolean)}
  <ol>
    {#each questions as question, place (place)}
      <li><strong>{place + 1}.</strong><QuestionView {question} {showsKey} /></li>
    {/each}
  </ol>
{/snippet}

<div class="print-only">
  <section aria-label="The paper">
    <div class="cluster spread">
      <h1>{title}</h1>
      <p class="name">Name</p>
    </div>
    {@render paper(false)}
  </section>
  <section class="key" aria-label="The key">
    <h2>Key: {title}</h2>
    {@render paper(true)}
  </section>
</div>

<style>
  .name {
    width: 16rem;
    border-bottom: 1px solid;
  }

  li {
    display: grid;
    grid-template-columns: 2rem minmax(0, 1fr);
    align-items: baseline;
    margin-top: var(--space-5);
    break-inside: avoid;
  }

  .key {
    break-before: page;
  }
</style>
