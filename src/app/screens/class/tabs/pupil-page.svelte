<script lang="ts">
  import type { ClassReport } from '../../../../classroom/report/class-report';
  import Busy from '../../../components/busy.svelte';
  import Notice from '../../../components/notice.svelte';
  import ShowMore from '../../../components/show-more.svelte';
  import { session } from '../class-session.svelte';
  import AnswerRow from '../parts/answer-row.svelte';
  import { describeHolding } from '../parts/evidence-words';
  import { freshQuestions } from '../parts/fresh-questions.svelte';
  import HeldBelief from '../parts/held-belief.svelte';
  import { liveEvidence } from '../parts/live-evidence.svelte';
  import PupilSheet from '../parts/pupil-sheet.svelte';
  import PupilTimeline from '../parts/pupil-timeline.svelte';
  import Sentence from '../parts/sentence.svelte';

  let { pupil, report }: { pupil: number; report: ClassReport } = $props();

  const loaded = liveEvidence(() => [pupil]);
  const evidence = $derived(loaded.value?.find(({ id }) => id === pupil));
  const fresh = freshQuestions(() => (evidence ? [evidence] : []));
</script>

{#snippet timeline()}
  {#if (session.view?.sittings.length ?? 0) > 1}<PupilTimeline {pupil} />{/if}
{/snippet}

{#if loaded.error}
  <Notice tone="error" title="This pupil did not load"><p>{loaded.error}</p></Notice>
{:else if !evidence}
  <Busy label="Loading" />
{:else if evidence.answers.length === 0}
  <Notice tone="info" title="{session.nameOf(pupil) || 'This pupil'} has no answers in this quiz" />
  {@render timeline()}
{:else}
  <section class="stack screen-only" aria-labelledby="pupil">
    <div class="cluster spread">
      <h2 id="pupil">{session.nameOf(pupil)}</h2>
      <button class="button" onclick={() => print()}>Print their sheet</button>
    </div>
    <div class="card stack">
      <h3>What the answers add up to</h3>
      <ul class="divided">
        {#each evidence.holdings as holding (holding.id)}
          <li>
            <HeldBelief about={session.about(holding.id)} who="They may think" />
            <p class="small {holding.strength}">{describeHolding(holding, report.subject)}.</p>
            {#each holding.rivals as rival (rival)}
              <p class="muted small">
                Or, just as well: <Sentence text={session.about(rival).belief} />
              </p>
            {/each}
          </li>
        {:else}
          <li class="muted">No answer fits a misconception.</li>
        {/each}
      </ul>
    </div>
    {@render timeline()}
    <div class="card stack">
      <h3>Each answer</h3>
      <ShowMore items={evidence.answers} first={60}>
        {#snippet children(answers)}
          <ul class="divided">
            {#each answers as answer, index (index)}<AnswerRow
                group={{ ...answer, pupils: [] }}
              />{/each}
          </ul>
        {/snippet}
      </ShowMore>
    </div>
  </section>
  <div class="print-only"><PupilSheet {evidence} fresh={fresh.value?.get(evidence.id)} /></div>
{/if}

<style>
  .pattern {
    color: var(--slip);
    font-weight: 650;
  }

  .slip {
    color: var(--muted);
  }
</style>
