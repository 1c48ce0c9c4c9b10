<script lang="ts">
  import { onMount } from 'svelte';
  import Busy from '../../components/busy.svelte';
  import Notice from '../../components/notice.svelte';
  import type { ScreenProps } from '../../route';
  import { known } from '../../state/known-beliefs.svelte';
  import '../class/class.css';
  import NotFound from '../not-found/not-found-screen.svelte';
  import BankList from './bank/bank-list.svelte';
  import EntryList from './entry-list.svelte';
  import EntryPage from './entry-page.svelte';
  import FilesPage from './files/files-page.svelte';
  import BeliefForm from './own/belief-form.svelte';
  import PackPage from './pack/pack-page.svelte';

  let { path }: ScreenProps = $props();

  const contents = $derived(known.value);
  const entry = $derived(contents?.entries.find(({ id }) => id === path.join('/')));
  const packed = $derived(contents?.entries.find(({ id }) => path[0] === 'pack' && id === path[1]));
  const edited = $derived(contents?.beliefs.find(({ id }) => path[0] === 'edit' && id === path[1]));

  onMount(() => void known.load());
</script>

{#if known.error}
  <Notice tone="error" title="The catalogue did not load">
    <p>{known.error}</p>
    <p><button class="button" onclick={() => known.load()}>Try again</button></p>
  </Notice>
{:else if !contents}
  <Busy label="Loading the catalogue" />
{:else if path.length === 0}
  <EntryList entries={contents.entries} />
{:else if path[0] === 'bank'}
  <BankList questions={contents.questions} />
{:else if path[0] === 'files'}
  <FilesPage />
{:else if path[0] === 'new' || edited}
  {#key edited?.id}<BeliefForm saved={edited} />{/key}
{:else if packed}
  {#key packed.id}<PackPage entry={packed} />{/key}
{:else if entry}
  {#key entry.id}<EntryPage {entry} />{/key}
{:else if known.busy}
  <Busy label="Loading the catalogue" />
{:else}
  <NotFound />
{/if}
