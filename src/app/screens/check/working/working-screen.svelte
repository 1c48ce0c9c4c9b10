<script lang="ts">
  import { tick } from 'svelte';
  import Busy from '../../../components/busy.svelte';
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import type { ScreenProps } from '../../../route';
  import NotFound from '../../not-found/not-found-screen.svelte';
  import FollowUpCard from '../answer/follow-up-card.svelte';
  import WorkingExamples from './working-examples.svelte';
  import WorkingForm from './working-form.svelte';
  import WorkingResult from './working-result.svelte';
  import { session } from './working-session.svelte';

  let { path }: ScreenProps = $props();

  const id = $props.id();
  let form = $state<WorkingForm>();
  let results = $state<HTMLElement>();

  const checked = $derived(session.checked.value);

  async function check(example?: string) {
    if (example !== undefined) session.start(example);
    const hasResult = await session.check();
    await tick();
    if (hasResult) showResults();
    else form?.focus();
  }

  function showResults() {
    if (!results) return;
    results.focus({ preventScroll: true });
    // Focusing scrolls only until some of a long result shows, which may leave out its verdict.
    const { top } = results.getBoundingClientRect();
    if (top < 0 || top > window.innerHeight / 2) results.scrollIntoView({ block: 'start' });
  }

  function clear() {
    session.start('');
    form?.focus();
  }
</script>

{#if path.length > 0}
  <NotFound />
{:else}
  <div class="stack loose">
    <PageHeading title="Check my working">
      Type or paste your working, one step on each line. You will see where it first goes wrong.
    </PageHeading>
    <div class="columns">
      <div class={{ 'screen-only': checked }}>
        <WorkingForm bind:this={form} oncheck={() => check()} onclear={clear} />
      </div>
      <section class="stack" bind:this={results} tabindex="-1" aria-labelledby={id}>
        {#if session.checked.error}
          <h2 {id} class="spoken-only">Not checked</h2>
          <Notice tone="error" title="I could not check that">
            <p>{session.checked.error}</p>
          </Notice>
        {:else if checked}
          <WorkingResult working={session.classified.value ?? checked.working} headingId={id} />
          {#if checked.followUp}<FollowUpCard followUp={checked.followUp} ondone={clear} />{/if}
        {:else if session.checked.busy}
          <h2 {id} class="spoken-only">Checking</h2>
          <Busy label="Checking each line" />
        {:else}
          <WorkingExamples headingId={id} ontry={check} />
        {/if}
      </section>
    </div>
  </div>
{/if}

<style>
  section {
    scroll-margin-top: var(--space-3);
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);

    @media screen and (min-width: 58rem) {
      grid-template-columns: 22rem minmax(0, 1fr);
    }
  }
</style>
