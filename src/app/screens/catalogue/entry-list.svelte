<script lang="ts">
  import { onMount } from 'svelte';
  import type { CatalogueEntry } from '../../../domain/catalogue-entry';
  import PageHeading from '../../components/page-heading.svelte';
  import { browsing } from './browsing.svelte';
  import EntryTile from './entry-tile.svelte';
  import { searchCatalogue, topicName } from './search-catalogue';

  let { entries }: { entries: CatalogueEntry[] } = $props();

  const id = $props.id();
  let searchBox: HTMLInputElement;

  const inSubject = $derived(
    entries.filter(({ subject }) => browsing.subject === '' || subject === browsing.subject),
  );
  const topics = $derived([...searchCatalogue(inSubject, '', '').keys()]);
  const groups = $derived(searchCatalogue(inSubject, browsing.query, browsing.topic));
  const count = $derived([...groups.values()].flat().length);

  onMount(() => {
    document.getElementById(`${id}-${browsing.lastOpened}`)?.focus();
    browsing.lastOpened = undefined;
  });

  function showAll() {
    browsing.query = '';
    browsing.subject = '';
    browsing.topic = '';
    searchBox.focus();
  }
</script>

<div class="stack loose">
  <PageHeading title="Catalogue">
    Misconceptions are ideas that seem sensible but lead to wrong answers. Open one to see it at
    work.
  </PageHeading>

  <div class="stack tight">
    <div class="filters screen-only" role="search">
      <div>
        <label for="{id}-query">Search</label>
        <input
          id="{id}-query"
          class="input"
          type="search"
          placeholder="Such as brackets"
          autocomplete="off"
          spellcheck="false"
          bind:this={searchBox}
          bind:value={browsing.query}
        />
      </div>
      <div>
        <label for="{id}-subject">Subject</label>
        <select
          id="{id}-subject"
          class="input"
          bind:value={browsing.subject}
          onchange={() => (browsing.topic = '')}
        >
          <option value="">Maths and Python</option>
          <option value="maths">Maths</option>
          <option value="python">Python</option>
        </select>
      </div>
      <div>
        <label for="{id}-topic">Topic</label>
        <select id="{id}-topic" class="input" bind:value={browsing.topic}>
          <option value="">All topics</option>
          {#each topics as topic (topic)}<option value={topic}>{topicName(topic)}</option>{/each}
        </select>
      </div>
    </div>
    <p class="muted small" role="status">Showing {count} of {entries.length}</p>
  </div>

  {#each groups as [topic, group] (topic)}
    <section class="stack">
      <h2>{topicName(topic)}</h2>
      <ul class="tiles">
        {#each group as entry (entry.id)}
          <li><EntryTile id="{id}-{entry.id}" {entry} /></li>
        {/each}
      </ul>
    </section>
  {:else}
    <div class="card stack tight">
      <h2>Nothing matches</h2>
      <p class="muted">Try fewer words, or another topic.</p>
      <p><button class="button" onclick={showAll}>Show everything</button></p>
    </div>
  {/each}
</div>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  .filters div {
    display: grid;
    flex: 1 1 14rem;
    gap: var(--space-1);
  }

  .filters div:first-child {
    flex-grow: 8;
  }
</style>
