<script lang="ts">
  import Busy from '../components/busy.svelte';
</script>

<main class="stack tight">
  <h1>Whywrong</h1>
  <p class="muted">Setting up on this device. This happens only once.</p>
  <Busy label="Storing the app" />
</main>

<style>
  main {
    max-width: 28rem;
    margin: 25vh auto 0;
    padding: var(--space-4);
  }
</style>
