<script lang="ts">
  import { onMount } from 'svelte';
  import Busy from '../../components/busy.svelte';
  import Notice from '../../components/notice.svelte';
  import type { ScreenProps } from '../../route';
  import NotFound from '../not-found/not-found-screen.svelte';
  import { browsing } from './browsing.svelte';
  import EntryList from './entry-list.svelte';
  import EntryPage from './entry-page.svelte';

  let { path }: ScreenProps = $props();

  const entries = $derived(browsing.entries.value);
  const entry = $derived(entries?.find(({ id }) => id === path.join('/')));

  onMount(() => browsing.load());
</script>

{#if browsing.entries.error}
  <Notice tone="error" title="The catalogue did not load">
    <p>{browsing.entries.error}</p>
    <p><button class="button" onclick={() => browsing.load()}>Try again</button></p>
  </Notice>
{:else if !entries}
  <Busy label="Loading the catalogue" />
{:else if path.length === 0}
  <EntryList {entries} />
{:else if entry}
  {#key entry.id}<EntryPage {entry} />{/key}
{:else}
  <NotFound />
{/if}
