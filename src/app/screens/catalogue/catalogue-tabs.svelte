<script lang="ts">
  import { addressOf } from '../../state/address';

  const TABS = { '': 'Misconceptions', bank: 'Question bank', files: 'Share and import' };

  let { current }: { current: keyof typeof TABS } = $props();
</script>

<nav class="tabs screen-only" aria-label="The catalogue’s parts">
  {#each Object.entries(TABS) as [name, label] (name)}
    <a
      href={name ? addressOf('catalogue', name) : addressOf('catalogue')}
      aria-current={name === current ? 'page' : undefined}
    >
      {label}
    </a>
  {/each}
</nav>
