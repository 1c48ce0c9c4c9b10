<script lang="ts">
  import Prose from '../../../components/maths/prose.svelte';

  let { question, ontry }: { question: string; ontry: (question: string) => void } = $props();
</script>

<section class="card stack tight screen-only" aria-labelledby="similar">
  <h2 id="similar">Here is one like it</h2>
  <p class="question"><Prose text={question} /></p>
  <div>
    <button class="button" type="button" onclick={() => ontry(question)}>Try this one</button>
  </div>
</section>

<style>
  .question {
    font-size: var(--text-large);
  }
</style>
