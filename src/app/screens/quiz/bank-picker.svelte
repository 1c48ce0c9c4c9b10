<script lang="ts">
  import { onMount } from 'svelte';
  import { counted } from '../../components/counted';
  import Prose from '../../components/maths/prose.svelte';
  import Notice from '../../components/notice.svelte';
  import ShowMore from '../../components/show-more.svelte';
  import { addressOf } from '../../state/address';
  import { known } from '../../state/known-beliefs.svelte';
  import { drafting } from './quiz-session.svelte';

  let chosen = $state<string[]>([]);
  const questions = $derived(known.value?.questions);

  onMount(() => void known.load());

  async function add() {
    await drafting.addFromBank(chosen.map((question) => ({ question })));
    chosen = [];
  }
</script>

{#if known.error}
  <Notice tone="error" title="The bank did not load"><p>{known.error}</p></Notice>
{:else if questions?.length === 0}
  <Notice tone="info" title="The question bank is empty">
    <p>Add questions in the <a href={addressOf('catalogue', 'bank')}>Catalogue</a>.</p>
  </Notice>
{:else if questions}
  <ShowMore items={questions} first={20}>
    {#snippet children(shown)}
      {#each shown as { id, question } (id)}
        <label class="tick">
          <input type="checkbox" value={question} bind:group={chosen} />
          <span><Prose text={question} /></span>
        </label>
      {/each}
    {/snippet}
  </ShowMore>
  <button class="button primary" disabled={chosen.length === 0} onclick={add}>
    Add {counted(chosen.length, 'question')}
  </button>
{/if}
