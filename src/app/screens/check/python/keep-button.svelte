<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import { addressOf } from '../../../state/address';
  import { keepBelief, keptBeliefs, type KeptBelief } from '../../../state/kept-beliefs';
  import { Latest } from '../../../state/latest.svelte';

  let { belief }: { belief: KeptBelief } = $props();

  const kept = new Latest<KeptBelief[]>();
  void kept.run(keptBeliefs);

  const keep = () => kept.run(() => keepBelief(belief).then(keptBeliefs));
</script>

<div role="status">
  {#if kept.value?.some(({ id }) => id === belief.id)}
    <p>Kept. <a href={addressOf('catalogue', belief.id)}>See it in the catalogue</a></p>
  {:else}
    <button class="button" onclick={keep}>Keep in the catalogue</button>
  {/if}
</div>
{#if kept.error}<Notice tone="error" title="It was not kept"><p>{kept.error}</p></Notice>{/if}
