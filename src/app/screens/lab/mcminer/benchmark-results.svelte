<script lang="ts">
  import type { Benchmark } from '../../../../bench/mcminer/run-plan';
  import Notice from '../../../components/notice.svelte';
  import { offerFile } from '../../../components/offer-file';
  import BagRow from './bag-row.svelte';

  let { result }: { result: Benchmark } = $props();

  const MOST_LISTED = 100;

  const { plan, scored, summary, isJudged, leftOut } = $derived(result);
  const figures = $derived([
    { name: 'Label match', count: summary.labelMatch, of: summary.bags },
    ...(isJudged
      ? [{ name: 'Semantic match', count: summary.semanticMatch, of: summary.bags }]
      : []),
    { name: 'With novelty credit', count: summary.withNovelty, of: summary.bags },
    { name: 'Clean, and left alone', count: summary.clean.leftAlone, of: summary.clean.bags },
  ]);

  function save() {
    const lines = scored.map((bag) => `${JSON.stringify(bag)}\n`);
    offerFile(`bags-${plan.seed}.jsonl`, new Blob(lines, { type: 'application/jsonl' }));
  }
</script>

<div class="card stack">
  <div role="status">
    <p class="eyebrow">{plan.mode === 'multi' ? 'McMiner-M' : 'McMiner-S'} · seed {plan.seed}</p>
    <h2>{plan.open ? 'Open-set' : 'Closed-set'} score</h2>
  </div>
  <dl>
    {#each figures as { name, count, of } (name)}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd>
          <strong>{of === 0 ? '–' : `${Math.round((100 * count) / of)}%`}</strong>
          <span class="muted small">{count} of {of}</span>
        </dd>
      </div>
    {/each}
  </dl>
  <p class="muted small">
    {plan.open
      ? 'The miner never saw the catalogue.'
      : 'The miner has the catalogue that the beliefs came from, so this flatters it.'}
    {isJudged
      ? 'The same model judged the matches.'
      : 'Semantic match needs a model as judge. Without one, novelty credit goes only to findings that tests proved.'}
  </p>
  {#if leftOut > 0}
    <Notice tone="info" title="{leftOut} left out">
      <p>A belief with no rule can only be injected by a language model.</p>
    </Notice>
  {/if}
  <p><button class="button" onclick={save}>Save as JSON Lines</button></p>
</div>

<div class="card stack">
  <h2>The students</h2>
  <ol>
    {#each scored.slice(0, MOST_LISTED) as bag, index (bag)}<li>
        <BagRow {bag} number={index + 1} />
      </li>{/each}
  </ol>
  {#if scored.length > MOST_LISTED}<p class="muted small">
      These are the first {MOST_LISTED}. The saved file has them all.
    </p>{/if}
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: var(--space-3);
  }

  dl div {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  strong {
    font-size: 1.75rem;
  }

  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
