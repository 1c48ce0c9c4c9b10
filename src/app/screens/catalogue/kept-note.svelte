<script lang="ts">
  import Notice from '../../components/notice.svelte';
  import { addressOf } from '../../state/address';
  import { forgetBelief } from '../../state/kept-beliefs';
  import { known } from '../../state/known-beliefs.svelte';
  import { Latest } from '../../state/latest.svelte';

  let { id }: { id: string } = $props();

  const removal = new Latest<undefined>();

  async function remove() {
    await forgetBelief(id);
    location.hash = addressOf('catalogue');
    await known.load();
    return undefined;
  }
</script>

<Notice tone="info" title="Kept on this device">
  <p>
    A language model named this idea, and it was kept from Check. It has no rule, so only a model
    can find it again.
  </p>
  <p>
    <button class="button" onclick={() => removal.run(remove)}>Remove from the catalogue</button>
  </p>
</Notice>
{#if removal.error}<Notice tone="error" title="It was not removed">
    <p>{removal.error}</p>
  </Notice>{/if}
