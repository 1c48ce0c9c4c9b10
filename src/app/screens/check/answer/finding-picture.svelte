<script lang="ts">
  import type { Attempt } from '../../../../domain/attempt';
  import { withRules } from '../../../bridge/rules';
  import PictureView from '../../../components/picture/picture-view.svelte';
  import { settings } from '../../../state/settings.svelte';

  let { id, attempt }: { id: string; attempt: Attempt } = $props();

  // The working above says it all, so a picture that fails is left out.
  const shown = $derived(
    withRules((rules) => rules.illustrate(id, attempt, settings.reading)).catch(() => null),
  );
</script>

{#await shown then illustration}
  {#if illustration?.picture}<PictureView picture={illustration.picture} />{/if}
{/await}
