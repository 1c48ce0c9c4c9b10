<script lang="ts">
  import type { BeliefRow } from '../../../../classroom/report/class-report';
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import { addressOf } from '../../../state/address';
  import { session } from '../class-session.svelte';
  import GivenAnswer from './given-answer.svelte';
  import HeldBelief from './held-belief.svelte';
  import NameList from './name-list.svelte';
  import Sentence from './sentence.svelte';

  let { row, rank, classSize }: { row: BeliefRow; rank: number; classSize: number } = $props();

  const about = $derived(session.about(row.id));
  const note = $derived(about.teacherNote);
  const examples = $derived(
    row.examples.slice(0, row.examples[0]?.given.subject === 'python' ? 1 : undefined),
  );
</script>

<article class="card">
  <span class="rank" aria-hidden="true">{rank}</span>
  <div class="stack tight title">
    <HeldBelief {about} />
    <p class="muted small">
      {(row.pattern.length + row.weak.length).toLocaleString('en-GB')} of {counted(
        classSize,
        'pupil',
      )}
      {#if about.catalogued}
        <span class="screen-only">
          · <a href={addressOf('catalogue', row.id)}>{about.topic}, in the catalogue</a>
          · <a href={addressOf('catalogue', 'pack', row.id)}>Reteaching pack</a>
        </span>
      {/if}
    </p>
  </div>
  <div class="stack">
    {#if row.pattern.length > 0}
      <div class="stack tight">
        <h4 class="eyebrow">A pattern: it shows again and again</h4>
        <NameList pupils={row.pattern} tone="pattern" />
      </div>
    {/if}
    {#if row.weak.length > 0}
      <div class="stack tight">
        <h4 class="eyebrow">Weak evidence: it may be chance</h4>
        <NameList pupils={row.weak} tone="weak" />
      </div>
    {/if}
    <div class="stack tight">
      <h4 class="eyebrow">What they wrote</h4>
      {#each examples as group (group.key)}
        <GivenAnswer {group} />
        {#if group.proved?.includes(row.id)}
          <p class="small">
            <strong>Proved by repair:</strong> with just this put right, every test passes.
          </p>
        {/if}
      {/each}
    </div>
  </div>
  <div class="stack tight">
    {#if note}<Notice tone="tip" title="Teaching note"><p><Sentence text={note} /></p></Notice>{/if}
    {#each row.rivals as rival (rival)}
      <p class="muted small">
        The same answers also fit: <Sentence text={session.about(rival).belief} />
      </p>
    {/each}
  </div>
</article>

<style>
  article {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4) var(--space-5);
    break-inside: avoid;
  }

  .rank,
  .title {
    grid-area: 1 / 1;
  }

  .rank {
    display: grid;
    place-content: center;
    width: 2.25rem;
    height: 2.25rem;
    border: 2px solid;
    border-radius: 50%;
    color: var(--accent);
    font-weight: 750;
  }

  .title {
    grid-column-end: -1;
    gap: var(--space-1);
    padding-inline-start: 3rem;
  }

  .title :global(h3) {
    font-size: var(--text-large);
  }
</style>
