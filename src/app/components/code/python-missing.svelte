<!-- @component Says that programs were only read, and how to have Python next time. -->
<script lang="ts">
  import { addressOf } from '../../state/address';
  import Notice from '../notice.svelte';

  let { reason }: { reason: string } = $props();
</script>

<Notice tone="error" title="The code was read, but not run">
  <p>{reason}</p>
  <p>
    To run programs offline, go to <a href={addressOf('device')}>Device</a> while you are connected, and
    store Python under “Before you go offline”.
  </p>
</Notice>
