<script lang="ts">
  import type { CatalogueEntry } from '../../../domain/catalogue-entry';
  import type { PythonEntry } from '../../../explain/python-catalogue';
  import BackLink from '../../components/back-link.svelte';
  import Prose from '../../components/maths/prose.svelte';
  import Notice from '../../components/notice.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import TwoColumns from '../../components/two-columns.svelte';
  import { addressOf } from '../../state/address';
  import EntryText from './entry-text.svelte';
  import ExampleLine from './example-line.svelte';
  import KeptNote from './kept-note.svelte';
  import LiveExample from './live-example.svelte';
  import OwnActions from './own/own-actions.svelte';
  import OwnNote from './own/own-note.svelte';
  import PythonExample from './python-example.svelte';
  import { topicName } from './topic-name';

  let { entry }: { entry: CatalogueEntry } = $props();

  const { subject } = $derived(entry);
  const python = $derived('prediction' in entry ? (entry as PythonEntry) : undefined);
</script>

<div class="stack loose">
  <BackLink href={addressOf('catalogue')} label="All misconceptions" />
  <div class="stack tight">
    <p class="eyebrow">{topicName(entry.topic)} · A mistaken idea</p>
    <PageHeading title="“{entry.belief.replaceAll('`', '')}”" tabTitle="Catalogue" />
  </div>
  <div class="cluster screen-only">
    <a class="button primary" href={addressOf('practise', entry.id)}>Practise this</a>
    <a class="button" href={addressOf('catalogue', 'pack', entry.id)}>Reteaching pack</a>
  </div>

  <TwoColumns widths="minmax(0, 1fr) 20rem">
    <div class="stack">
      {#if entry.feedback}
        <Notice tone="good" title="What is true instead">
          <p><EntryText {subject} text={entry.feedback} /></p>
        </Notice>
      {/if}
      {#if entry.teacherNote}
        <Notice tone="tip" title="For the teacher">
          <p><EntryText {subject} text={entry.teacherNote} /></p>
        </Notice>
      {/if}
      {#if entry.source !== 'own'}<OwnNote {entry} />{/if}
      {#if entry.source === 'own'}
        <OwnActions id={entry.id} />
      {:else if python}
        <PythonExample entry={python} />
      {:else if subject === 'python'}
        <KeptNote id={entry.id} />
      {:else if entry.executable}
        <LiveExample {entry} />
      {:else}
        <Notice tone="info" title="No live example">
          <p>
            Whywrong has no rule for this idea, so it cannot replay it on a question. A teacher can
            label answers with it, in Class or in the question bank.
          </p>
        </Notice>
      {/if}
    </div>

    <div class="card stack loose">
      {#if python}
        <section class="stack tight">
          <h2>Does it cause bugs?</h2>
          <p class="muted">
            {python.harmful
              ? 'Yes. It usually changes what a program does.'
              : 'Rarely. It takes more than one program to tell it from a habit.'}
          </p>
        </section>
      {:else if entry.examples.length > 0}
        <section class="stack tight">
          <h2>Answers it leads to</h2>
          <ul class="stack tight">
            {#each entry.examples as example, index (index)}
              <li><ExampleLine {...example} /></li>
            {/each}
          </ul>
        </section>
      {/if}
      {#if !python && entry.nearMisses.length > 0}
        <section class="stack tight">
          <h2>Where it does no harm</h2>
          <ul class="stack tight muted">
            {#each entry.nearMisses as question, index (index)}
              <li><Prose text={question} /></li>
            {/each}
          </ul>
        </section>
      {/if}
      {#if entry.limits}
        <section class="stack tight">
          <h2>What the rule leaves out</h2>
          <p class="muted">
            {#if python}<EntryText {subject} text={entry.limits} />{:else}{entry.limits}{/if}
          </p>
        </section>
      {/if}
      <p class="muted small">Reference: <code>{entry.id}</code></p>
    </div>
  </TwoColumns>
</div>

<style>
  h2 {
    font-size: 1rem;
  }
</style>
