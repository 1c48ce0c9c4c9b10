<script lang="ts">
  import type { Inquiry, Suspicion } from '../../../../domain/inquiry';
  import Notice from '../../../components/notice.svelte';
  import AttemptLine from './attempt-line.svelte';
  import Explanation from './explanation.svelte';
  import type { Marked } from './marked.svelte';

  let { inquiry, last }: { inquiry: Inquiry; last: Marked } = $props();

  const { verdict } = $derived(last.diagnosis);
  const confirmed = $derived(inquiry.suspicions.find(({ status }) => status === 'confirmed'));

  function standing({ status, probability }: Suspicion): string {
    if (status === 'cleared') return 'Ruled out';
    return probability > 0.5 ? 'Likely' : 'Possible';
  }
</script>

{#if verdict === 'correct' && inquiry.status === 'cleared'}
  <Notice tone="good" title="Cleared. Well done!">
    <p>Your answers show that this slip is behind you.</p>
  </Notice>
{:else if verdict === 'correct'}
  <Notice tone="good" title="That’s right"><p>Keep going, to be sure of it.</p></Notice>
{:else}
  <h2>{verdict === 'wrong-form' ? 'Right value, but not finished' : 'Not quite yet'}</h2>
  <AttemptLine marked={last} />
  <Explanation marked={last} />
  {#if confirmed}
    <Notice tone="slip" title="We have found the idea to work on">
      <p>Your answers keep fitting this one: “{confirmed.belief}”</p>
      <p>Get a few right, and it will be cleared.</p>
    </Notice>
  {:else if inquiry.status === 'cleared'}
    <Notice tone="info" title="The first idea is ruled out">
      <p>Your answers do not fit it, so something else is going on here.</p>
    </Notice>
  {/if}
{/if}

{#if inquiry.status !== 'cleared' && inquiry.suspicions.length > 1}
  <div class="stack tight">
    <p class="eyebrow">What your answers point to so far</p>
    <ul class="stack tight small">
      {#each inquiry.suspicions as suspicion (suspicion.id)}
        <li><strong class={suspicion.status}>{standing(suspicion)}</strong> {suspicion.belief}</li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr);
    gap: var(--space-2);
  }

  strong {
    color: var(--slip);
  }

  .cleared {
    color: var(--good);
  }
</style>
