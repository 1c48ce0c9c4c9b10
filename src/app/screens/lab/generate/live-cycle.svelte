<script lang="ts">
  import Prose from '../../../components/maths/prose.svelte';
  import CycleView from './cycle-view.svelte';
  import { generating } from './generating.svelte';

  const { status } = $derived(generating.run);
  const { turn, reply } = $derived(generating);
  const writing = (role: string) => (turn?.role === role ? reply || 'Thinking…' : undefined);
</script>

{#if status}
  <div class="stack tight" role="group" aria-label="The cycle under way">
    {#if turn}
      <p><Prose text={turn.question} /></p>
      <CycleView
        stages={[
          { text: turn.proposed, reasoning: writing('propose') },
          { text: turn.belief, reasoning: writing('infer') },
          { reasoning: writing('simulate') },
        ]}
      />
    {:else}
      <p class="muted">{status.label}</p>
    {/if}
  </div>
{/if}
