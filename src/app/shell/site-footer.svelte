<script lang="ts">
  import Icon from '../components/icon.svelte';
</script>

<footer class="muted small screen-only">
  <Icon name="lock" />
  <p>Everything is worked out on this device. What you type is not sent anywhere.</p>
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
