<script lang="ts">
  import { NEW_BELIEF } from '../../../../domain/explanation';
  import type { Finding } from '../../../../domain/finding';
  import { addressOf } from '../../../state/address';

  let { finding, hasPage }: { finding: Finding; hasPage: boolean } = $props();
</script>

<div>
  <p class="belief">{finding.belief}</p>
  <p class="muted">
    {#if finding.id === NEW_BELIEF}A new idea, in the language model’s own words.{/if}
    {finding.feedback}
    {#if hasPage}
      <a class="screen-only" href={addressOf('catalogue', finding.id)}>More about this idea</a>
    {/if}
  </p>
</div>

<style>
  .belief {
    font-weight: 650;
  }
</style>
