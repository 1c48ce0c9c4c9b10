<script lang="ts">
  import { onMount } from 'svelte';
  import { EMBEDDER } from '../../../adapters/device/offered-models';
  import { totalBytes } from '../../../adapters/model-files/model-file';
  import Busy from '../../components/busy.svelte';
  import Notice from '../../components/notice.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import type { ScreenProps } from '../../route';
  import AbilityList from './ability-list.svelte';
  import { device } from './device.svelte';
  import { formatBytes } from './format-bytes';
  import HttpsNote from './https-note.svelte';
  import LanguageModels from './language-models.svelte';
  import ModelRow from './model-row.svelte';
  import OfflineParts from './offline-parts.svelte';
  import OriginChoice from './origin-choice.svelte';
  import PrivacyNote from './privacy-note.svelte';
  import SavedData from './saved-data.svelte';
  import SelfTest from './self-test.svelte';

  // eslint-disable-next-line no-empty-pattern -- Device has no pages below it.
  let {}: ScreenProps = $props();

  const snapshot = $derived(device.snapshot.value);
  const embedderSize = formatBytes(totalBytes(EMBEDDER.files));

  onMount(() => void device.refresh());
</script>

<svelte:document onvisibilitychange={() => document.hidden || device.refresh()} />

<div class="stack loose">
  <PageHeading title="This device">
    Whywrong works as it is. Models are optional: they help with questions that no rule explains,
    and they run here, so students’ work is never sent anywhere.
  </PageHeading>
  {#if device.snapshot.error}
    <Notice tone="error" title="This device could not be inspected">
      <p>{device.snapshot.error}</p>
      <p><button class="button" onclick={() => device.refresh()}>Try again</button></p>
    </Notice>
  {:else if snapshot}
    <div class="columns">
      <div class="stack">
        <AbilityList {snapshot} />
        {#if device.offline.app}<OfflineParts />{/if}
        <SelfTest />
        <PrivacyNote />
      </div>
      <div class="stack">
        {#if !isSecureContext}<HttpsNote />{/if}
        {#if snapshot.advice.embedding.able}
          <OriginChoice />
          <section class="card stack" aria-labelledby="matching-model">
            <div class="stack tight">
              <h2 id="matching-model">Matching model</h2>
              <p class="muted">
                Suggests likely misconceptions by meaning. Without it, they are matched by shared
                words.
              </p>
            </div>
            <ModelRow
              spec={EMBEDDER}
              about="{embedderSize}. A good first download on any device."
            />
          </section>
          <LanguageModels advice={snapshot.advice} />
        {/if}
        <SavedData />
      </div>
    </div>
  {:else}
    <Busy label="Looking at this device" />
  {/if}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) var(--space-5);
  }

  @media screen and (min-width: 58rem) {
    .columns {
      grid-template-columns: 22rem minmax(0, 1fr);
    }
  }
</style>
