<script lang="ts">
  let { label }: { label: string } = $props();
</script>

<p class="cluster muted" role="status"><span></span>{label}…</p>

<style>
  /* Quick work is over before this appears, so nothing flickers. */
  p {
    animation: appear 0.2s 0.25s backwards;
  }

  span {
    width: 1.1em;
    height: 1.1em;
    border: 2px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: spin 0.8s linear infinite;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
