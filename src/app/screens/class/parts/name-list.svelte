<script lang="ts">
  import ShowMore from '../../../components/show-more.svelte';
  import { session } from '../class-session.svelte';

  let {
    pupils,
    first = 40,
    tone,
  }: { pupils: number[]; first?: number; tone?: 'pattern' | 'weak' } = $props();
</script>

<div class="names">
  <ShowMore items={pupils} {first}>
    {#snippet children(shown)}
      {#each shown as pupil (pupil)}
        <a class={tone} href={session.address('pupil', pupil)}>{session.nameOf(pupil)}</a>
      {/each}
    {/snippet}
  </ShowMore>
</div>

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-small);
  }

  a {
    max-width: 100%;
    padding: 0.125rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--sunken);
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .pattern {
    border-color: var(--slip);
    background: var(--slip-wash);
  }

  .weak {
    border: 1px dashed var(--control-line);
    background: none;
  }
</style>
