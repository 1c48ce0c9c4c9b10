<script lang="ts">
  import { tick } from 'svelte';
  import type { CatalogueEntry } from '../../../../domain/catalogue-entry';
  import type { Pack } from '../../../../practise/pack';
  import { withCoach } from '../../../bridge/coach';
  import Awaited from '../../../components/awaited.svelte';
  import BackLink from '../../../components/back-link.svelte';
  import Icon from '../../../components/icon.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import { addressOf } from '../../../state/address';
  import { freshSeed } from '../../../state/fresh-seed';
  import { Latest } from '../../../state/latest.svelte';
  import { settings } from '../../../state/settings.svelte';
  import { topicName } from '../topic-name';
  import PackPart, { partsOf } from './pack-part.svelte';

  let { entry }: { entry: CatalogueEntry } = $props();

  const pack = new Latest<Pack | null>();
  const draw = () =>
    pack.run(() => withCoach((coach) => coach.pack(entry.id, freshSeed(), settings.reading)));
  void draw();

  /** The place of the part on the projector. Unset, all of them are on the page. */
  let slide = $state<number>();
  let stage = $state<HTMLElement>();

  const parts = $derived(partsOf(pack.value ?? null, slide !== undefined));

  async function project() {
    slide = 0;
    await tick();
    stage?.focus();
    // Where the browser refuses, it is still one part at a time.
    await stage?.requestFullscreen?.().catch(() => {});
  }

  async function stop() {
    slide = undefined;
    if (document.fullscreenElement) await document.exitFullscreen();
  }

  function turn(by: number) {
    if (slide !== undefined && parts[slide + by]) slide += by;
  }

  /** A presenter's remote sends Page Up and Page Down. */
  function onkeydown(event: KeyboardEvent) {
    const by = { PageUp: -1, ArrowLeft: -1, PageDown: 1, ArrowRight: 1 }[event.key];
    if (slide === undefined || !by || event.altKey || event.metaKey) return;
    event.preventDefault();
    turn(by);
  }
</script>

<svelte:window {onkeydown} />

<div class="stack pack">
  <BackLink href={addressOf('catalogue', entry.id)} label="This misconception" />
  <div class="cluster spread">
    <PageHeading title="Reteaching pack: {topicName(entry.topic)}" tabTitle="Reteaching pack" />
    {#if pack.value !== undefined && slide === undefined}
      <div class="cluster">
        <button class="button primary" onclick={() => print()}>Print</button>
        <button class="button" onclick={project}>Project</button>
        {#if pack.value}<button class="button" onclick={draw}>
            <Icon name="redraw" /> New numbers
          </button>{/if}
      </div>
    {/if}
  </div>
  <Awaited latest={pack} label="Writing the pack" onretry={draw}>
    {#snippet children(made)}
      {#if slide === undefined}
        {#each parts as part (part)}<PackPart {part} {entry} pack={made} />{/each}
      {:else}
        <section class="stage stack" aria-label="The projector" tabindex="-1" bind:this={stage}>
          <div aria-live="polite">
            <PackPart part={parts[slide] ?? 'discuss'} {entry} pack={made} />
          </div>
          <div class="cluster spread">
            <div class="cluster">
              <button class="button" aria-disabled={slide === 0} onclick={() => turn(-1)}>
                <Icon name="back" /> Back
              </button>
              <button
                class="button primary"
                aria-disabled={slide === parts.length - 1}
                onclick={() => turn(1)}
              >
                Next <Icon name="forward" />
              </button>
              <span class="muted">{slide + 1} of {parts.length}</span>
            </div>
            <button class="button" onclick={stop}>Stop projecting</button>
          </div>
        </section>
      {/if}
    {/snippet}
  </Awaited>
</div>

<style>
  .stage:fullscreen {
    grid-template-rows: 1fr auto;
    padding: var(--space-4);
    overflow: auto;
    background: var(--page);
    color: var(--ink);
  }

  .stage:fullscreen > :last-child {
    position: sticky;
    bottom: 0;
    background: var(--page);
  }

  @media (min-height: 56rem) {
    .stage:fullscreen > :first-child {
      zoom: 1.25;
    }
  }

  @media print {
    .pack {
      display: block;
    }
  }
</style>
