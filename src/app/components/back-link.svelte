<script lang="ts">
  import Icon from './icon.svelte';

  let { href, label }: { href: string; label: string } = $props();
</script>

<p class="screen-only"><a {href}><Icon name="back" /> {label}</a></p>

<style>
  a {
    font-weight: 600;
    text-decoration: none;
  }
</style>
