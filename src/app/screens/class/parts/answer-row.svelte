<script lang="ts">
  import type { Decision } from '../../../../classroom/classroom';
  import type { AnswerGroup } from '../../../../classroom/report/answer-groups';
  import { NEW_BELIEF } from '../../../../domain/explanation';
  import { idFor } from '../../../../formats/department/department';
  import { session } from '../class-session.svelte';
  import { VERDICTS } from './evidence-words';
  import GivenAnswer from './given-answer.svelte';
  import LabelForm from './label-form.svelte';
  import NameList from './name-list.svelte';
  import ProgramCause from './program-cause.svelte';
  import Sentence from './sentence.svelte';

  let { group }: { group: AnswerGroup } = $props();

  let row: HTMLLIElement;
  let isOverruling = $state(false);
  const isUnexplained = $derived(group.verdict === 'incorrect' && group.beliefs.length === 0);
  const action = $derived.by(() => {
    if (isUnexplained) return 'Label';
    return group.beliefs.length > 0 ? 'Overrule' : 'Decide';
  });
  const isRight = $derived(group.verdict === 'correct');
  const joiner = $derived(group.given.subject === 'python' ? 'And: ' : 'Or: ');

  function decide(decision: Decision | null) {
    isOverruling = false;
    // This row is about to move, and the teacher may be working down the list.
    const next = row.nextElementSibling;
    const button = (next ?? row.previousElementSibling)?.querySelector<HTMLElement>('.decide');
    button?.focus();
    if (next && isUnexplained && button?.ariaExpanded !== 'true') button?.click();
    void session.rule(group, decision);
  }
</script>

<li class="stack tight" bind:this={row}>
  <div class="top">
    <GivenAnswer {group} showsKey={!isRight} />
    {#if group.decision}
      <button class="button small" onclick={() => decide(null)}>Undo my decision</button>
    {:else if group.verdict !== 'blank' && (!isRight || group.beliefs.length > 0)}
      <button
        class="button small decide"
        aria-expanded={isOverruling}
        onclick={() => (isOverruling = !isOverruling)}
      >
        {action}
      </button>
    {/if}
  </div>
  <div class="cluster">
    <p class="small">
      <strong class={{ isRight }}>{VERDICTS[group.verdict]}.</strong>
      {#if group.decision?.kind === 'slip'}You decided that it is a slip.
      {:else if group.decision?.kind === 'right'}You decided to count it.
      {:else if group.decision}You decided that they think:
      {:else if group.beliefs.length > 0}It fits thinking:
      {:else if group.message}<span class="muted"><Sentence text={group.message} /></span>{/if}
      {#each group.beliefs as id, index (id)}
        <span class={{ muted: index > 0 }}>
          {index > 0 ? ` ${joiner}` : ''}<Sentence text={session.about(id).belief} />
        </span>
      {/each}
    </p>
    {#if group.pupils.length > 0}<NameList pupils={group.pupils} first={12} />{/if}
  </div>
  {#if group.given.subject === 'python'}<ProgramCause {group} />{/if}
  {#if group.suggestion && !group.decision}
    {#each group.suggestion.ideas as { id, belief, evidence, working } (id)}
      <p class="top small idea">
        <span>
          <strong>{evidence === 'model-checked' ? 'Possibly' : 'Worth checking'}:</strong>
          <Sentence text={belief} />
          {#if working}<span class="muted">
              This working gives it: <Sentence text={working} />
            </span>{/if}
        </span>
        <button
          class="button small"
          onclick={() =>
            decide({ kind: 'belief', id: id === NEW_BELIEF ? idFor('own', belief) : id, belief })}
        >
          Accept
        </button>
      </p>
    {:else}
      <p class="muted small">Nothing in the catalogue looks likely.</p>
    {/each}
  {/if}
  {#if isOverruling}<LabelForm subject={group.given.subject} ondecide={decide} />{/if}
</li>

<style>
  li {
    break-inside: avoid;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-3);
  }

  .idea {
    align-items: center;
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--line);
  }

  .isRight {
    color: var(--good);
  }
</style>
