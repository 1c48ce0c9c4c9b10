<script lang="ts">
  let { onclick }: { onclick: () => void } = $props();
</script>

<button class="small screen-only" type="button" {onclick}>That is not what it asks</button>

<style>
  button {
    justify-self: start;
    min-height: 1.75rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
    cursor: pointer;
  }
</style>
