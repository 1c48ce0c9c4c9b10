<script lang="ts">
  import { onMount } from 'svelte';
  import type { Decision } from '../../../../classroom/classroom';
  import type { Subject } from '../../../../domain/catalogue-entry';
  import { withClassroom } from '../../../bridge/classroom';
  import { Latest } from '../../../state/latest.svelte';

  let { subject, ondecide }: { subject: Subject; ondecide: (decision: Decision) => void } =
    $props();

  const listId = $props.id();
  const known = new Latest<{ id: string; belief: string }[]>();
  let typed = $state('');

  onMount(() => void known.run(() => withClassroom((worker) => worker.beliefsIn(subject))));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const belief = typed.trim();
    // A belief in the teacher's own words is its own id.
    const id = known.value?.find((one) => one.belief === belief)?.id ?? belief;
    if (belief) ondecide({ kind: 'belief', id, belief });
  }
</script>

<form class="stack tight screen-only" onsubmit={submit}>
  <div class="fields">
    <label class="field">
      The misconception behind it
      <input
        class="input"
        list={listId}
        required
        placeholder="Search, or write your own"
        bind:value={typed}
        {@attach (box) => box.focus()}
      />
    </label>
    <button class="button primary">Use this</button>
  </div>
  <datalist id={listId}>
    {#each known.value ?? [] as { id, belief } (id)}<option value={belief}></option>{/each}
  </datalist>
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
