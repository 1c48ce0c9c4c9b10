<script lang="ts">
  import type { ClassReport } from '../../../../classroom/report/class-report';
  import CodeProse from '../../../components/code/code-prose.svelte';
  import { counted } from '../../../components/counted';
  import Icon from '../../../components/icon.svelte';
  import Notice from '../../../components/notice.svelte';
  import ShowMore from '../../../components/show-more.svelte';
  import { addressOf } from '../../../state/address';
  import { drafting, TOP_BELIEFS } from '../../quiz/quiz-session.svelte';
  import { session } from '../class-session.svelte';
  import BeliefCard from '../parts/belief-card.svelte';
  import RepairCard from '../parts/repair-card.svelte';
  import SharedAnswerCard from '../parts/shared-answer-card.svelte';

  let { report }: { report: ClassReport } = $props();

  const total = (groups: { pupils: number[] }[]) =>
    groups.reduce((sum, { pupils }) => sum + pupils.length, 0);
  const markedDown = $derived(total(report.answers.markedDown));
  const unexplained = $derived(total(report.answers.unexplained));

  function makeQuiz() {
    void drafting.followUp(session.view?.name ?? '', report);
    location.hash = addressOf('quiz');
  }
</script>

{#each new Set(session.view?.warnings) as warning (warning)}
  {#if report.subject === 'python'}
    <Notice tone="slip" title="Check the tests">
      <p><CodeProse text={warning} /></p>
      <p class="screen-only"><a href={session.address('questions')}>Edit the tests</a></p>
    </Notice>
  {:else}<Notice tone="slip" title={warning} />{/if}
{/each}
<section class="stack" aria-labelledby="top-beliefs">
  <div class="cluster spread">
    <h2 id="top-beliefs" tabindex="-1">What to teach next</h2>
    {#if report.beliefs.length > 0}
      <button class="button primary" onclick={makeQuiz}>
        Make a follow-up quiz <Icon name="forward" />
      </button>
    {/if}
  </div>
  {#if report.priorities.length === 0}
    <Notice tone="info" title="No misconception stands out">
      <p>No pupil’s answers fit a known belief better than chance would.</p>
    </Notice>
  {/if}
  <ShowMore items={report.priorities} first={TOP_BELIEFS}>
    {#snippet children(shown)}
      {#each shown as one, index (one.key)}
        {#if 'row' in one}
          <BeliefCard row={one.row} rank={index + 1} classSize={report.pupils.length} />
        {:else if 'repair' in one}
          <RepairCard repair={one.repair} rank={index + 1} />
        {:else}
          <SharedAnswerCard group={one.group} rank={index + 1} />
        {/if}
      {/each}
    {/snippet}
  </ShowMore>
  {#if markedDown > 0}
    <Notice
      tone="good"
      title="The platform marked down {counted(markedDown, 'answer')} with the right value"
    >
      <p class="screen-only"><a href={session.address('answers')}>See who is owed a mark</a></p>
    </Notice>
  {/if}
  {#if unexplained > 0}
    <Notice tone="info" title="No rule explains {counted(unexplained, 'wrong answer')}">
      <p class="screen-only"><a href={session.address('answers')}>See what was typed</a></p>
    </Notice>
  {/if}
</section>
