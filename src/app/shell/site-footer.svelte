<script lang="ts">
  import Icon from '../components/icon.svelte';
  import { offlineState } from '../state/offline-state.svelte';

  const OFFLINE = {
    storing: 'Not ready offline yet: keep this page open.',
    ready: 'Ready to use offline.',
    failed: 'It could not be stored for offline use.',
  };
</script>

<footer class="muted small screen-only">
  <Icon name="lock" />
  <p>
    Everything is worked out on this device. What you type is not sent anywhere.
    {#if offlineState.now}<strong>{OFFLINE[offlineState.now]}</strong>{/if}
  </p>
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-4) var(--gutter);
    border-top: 1px solid var(--line);
  }
</style>
