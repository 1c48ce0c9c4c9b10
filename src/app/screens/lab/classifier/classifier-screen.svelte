<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import type { ScreenProps } from '../../../route';
  import NotFound from '../../not-found/not-found-screen.svelte';
  import StepsCard from './steps-card.svelte';
  import TrainCard from './train-card.svelte';
  import TrainedCard from './trained-card.svelte';
  import { session } from './training-session.svelte';

  let { path }: ScreenProps = $props();

  void session.refresh();
</script>

{#if path.length > 0}
  <NotFound />
{:else}
  <div class="stack loose">
    <PageHeading title="Train the step classifier">
      Teach the classifier your own names for mistakes in working, from steps that you have
      labelled. Training happens on this device, and your steps are not kept.
    </PageHeading>
    {#if session.inUse.error}
      <Notice tone="error" title="The classifier in use was not changed">
        <p>{session.inUse.error}</p>
      </Notice>
    {:else if session.inUse.value}
      <Notice tone="good" title="Check is using your own classifier on this device">
        <p>Its classes: {session.inUse.value.join(', ')}.</p>
        <p>
          <button class="button small" onclick={() => session.use()}>
            Go back to the built-in one
          </button>
        </p>
      </Notice>
    {/if}
    <div class="pair">
      <StepsCard />
      <TrainCard />
    </div>
    {#if session.trained && !session.task.status}
      {#key session.trained}<TrainedCard trained={session.trained} />{/key}
    {/if}
  </div>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-5);
  }
</style>
