<script lang="ts">
  import { isErasedAfterAWeek } from '../../state/browser-storage';
  import { IS_SINGLE_FILE } from '../../state/single-file';
  import Notice from '../notice.svelte';
</script>

{#if !IS_SINGLE_FILE && isErasedAfterAWeek()}
  <Notice tone="slip" title="This browser may erase your classes">
    <p>
      Safari, and any browser on an iPad, erases what a site has saved after seven days of use
      without a visit. To prevent that, choose Share and then Add to Home Screen (Add to Dock on a
      Mac), and work from there. A backup carries over what you have saved already.
    </p>
  </Notice>
{/if}
