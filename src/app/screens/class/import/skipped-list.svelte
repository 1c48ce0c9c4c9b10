<script lang="ts">
  import type { ImportPreview } from '../../../../classroom/class-import';
  import ShowMore from '../../../components/show-more.svelte';

  let { skipped, unit }: { skipped: ImportPreview['skipped']; unit: string } = $props();

  const total = $derived(skipped.reduce((sum, { sources }) => sum + sources.length, 0));
</script>

{#if total === 0}
  <p class="muted">No {unit} was left out.</p>
{:else}
  <section class="card stack" aria-labelledby="skipped">
    <h2 id="skipped">Left out: {total.toLocaleString('en-GB')}</h2>
    <ShowMore items={skipped} first={20}>
      {#snippet children(reasons)}
        <ul class="divided">
          {#each reasons as { reason, sources } (reason)}
            <li>
              <p><strong>{reason}</strong> ({sources.length.toLocaleString('en-GB')})</p>
              <p class="muted small">
                <ShowMore items={sources} first={8}>
                  {#snippet children(shown)}{shown.join(', ')}{/snippet}
                </ShowMore>
              </p>
            </li>
          {/each}
        </ul>
      {/snippet}
    </ShowMore>
  </section>
{/if}
