<script lang="ts">
  import { onMount } from 'svelte';
  import type { CatalogueEntry } from '../../../domain/catalogue-entry';
  import { groupBy } from '../../../domain/group-by';
  import { isTaughtIn, SCHOOL_YEARS, yearName } from '../../../misconceptions/school-years';
  import PageHeading from '../../components/page-heading.svelte';
  import ShowMore from '../../components/show-more.svelte';
  import { addressOf } from '../../state/address';
  import { known } from '../../state/known-beliefs.svelte';
  import { browsing } from './browsing.svelte';
  import CatalogueTabs from './catalogue-tabs.svelte';
  import EntryTile from './entry-tile.svelte';
  import { topicName } from './topic-name';

  let { entries }: { entries: CatalogueEntry[] } = $props();

  const id = $props.id();
  let searchBox: HTMLInputElement;

  const isInScope = (entry: CatalogueEntry) =>
    (browsing.subject === '' || entry.subject === browsing.subject) &&
    (browsing.year === 0 || isTaughtIn(browsing.year, entry));
  const topics = $derived(new Set(entries.filter(isInScope).map(({ topic }) => topic)));
  const found = $derived(
    known
      .matching(browsing.query)
      .filter((entry) => isInScope(entry) && [entry.topic, ''].includes(browsing.topic)),
  );
  const groups = $derived(
    groupBy(found, ({ topic }) => (browsing.query.trim() ? 'Best matches first' : topic)),
  );

  onMount(() => {
    document.getElementById(`${id}-${browsing.lastOpened}`)?.focus();
    browsing.lastOpened = undefined;
  });

  function showAll() {
    browsing.query = '';
    browsing.subject = '';
    browsing.topic = '';
    browsing.year = 0;
    searchBox.focus();
  }
</script>

<div class="stack loose">
  <PageHeading title="Catalogue">
    Misconceptions are ideas that seem sensible but lead to wrong answers. Open one to see it at
    work.
  </PageHeading>
  <CatalogueTabs current="" />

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
        <label for="{id}-year">School year</label>
        <select
          id="{id}-year"
          class="input"
          bind:value={browsing.year}
          onchange={() => (browsing.topic = '')}
        >
          <option value={0}>All years</option>
          {#each SCHOOL_YEARS as year (year)}<option value={year}>{yearName(year)}</option>{/each}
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
    <div class="cluster spread">
      <p class="muted small" role="status">
        Showing {found.length} of {entries.length}{#if browsing.year}. The years are Whywrong’s own
          mapping, labelled by a model, and not a curriculum body’s.{/if}
      </p>
      <a class="button small screen-only" href={addressOf('catalogue', 'new')}>Add your own</a>
    </div>
  </div>

  {#each groups as [topic, group] (topic)}
    <section class="stack">
      <h2>{topicName(topic)}</h2>
      <ShowMore items={group} first={90}>
        {#snippet children(shown)}
          <ul class="tiles">
            {#each shown as entry (entry.id)}
              <li><EntryTile id="{id}-{entry.id}" {entry} /></li>
            {/each}
          </ul>
        {/snippet}
      </ShowMore>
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
    flex: 1 1 11rem;
    gap: var(--space-1);
  }

  .filters div:first-child {
    flex-grow: 8;
  }
</style>
