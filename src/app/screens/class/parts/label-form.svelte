<script lang="ts">
  import type { Decision } from '../../../../classroom/classroom';
  import type { Subject } from '../../../../domain/catalogue-entry';
  import BeliefPicker, { beliefNamed } from '../../../components/belief-picker.svelte';

  let { subject, ondecide }: { subject: Subject; ondecide: (decision: Decision) => void } =
    $props();

  let typed = $state('');

  function label(event?: SubmitEvent) {
    event?.preventDefault();
    const named = beliefNamed(typed);
    if (named) ondecide({ kind: 'belief', id: named.id, belief: named.belief });
  }
</script>

<form class="stack tight screen-only" onsubmit={label}>
  <div class="fields">
    <BeliefPicker
      label="The misconception behind it"
      {subject}
      takesFocus
      bind:value={typed}
      onpick={label}
    />
    <button class="button primary">Use this</button>
  </div>
  <div class="cluster">
    <button class="button small" type="button" onclick={() => ondecide({ kind: 'slip' })}>
      No misconception, just a slip
    </button>
    <button class="button small" type="button" onclick={() => ondecide({ kind: 'right' })}>
      Count it as right
    </button>
  </div>
</form>

<style>
  form {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
