<script lang="ts">
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import StepList from '../../../components/step-list.svelte';
  import FindingView from './finding-view.svelte';
  import type { Marked } from './marked.svelte';
  import RevealButton from './reveal-button.svelte';
  import RivalList from './rival-list.svelte';

  let { marked }: { marked: Marked } = $props();

  const { verdict, message, senseCheck, findings, working } = $derived(marked.diagnosis);
  const [best, ...rivals] = $derived(findings);
  const pathsHaveReveal = $derived(best !== undefined && best.steps.length > 0);
</script>

{#if message}<p><Prose text={message} /></p>{/if}
{#if best}
  <FindingView finding={best} {marked} />
{:else if verdict === 'incorrect'}
  <p>I cannot tell how you got this answer. It may be a small slip, so go over each step again.</p>
{/if}
{#if senseCheck}
  <Notice tone="info" title="Why it cannot be right"><p><Prose text={senseCheck} /></p></Notice>
{/if}
{#if rivals.length > 0}<RivalList {rivals} {marked} />{/if}
{#if !pathsHaveReveal && working.length > 0}
  <div><RevealButton {marked} /></div>
  {#if marked.revealed}
    <div class="working" role="group" aria-label="A right way">
      <StepList steps={working} />
    </div>
  {/if}
{/if}

<style>
  .working {
    container-type: inline-size;
    padding: var(--space-3);
    border: 1px solid var(--good-line);
    border-radius: var(--radius);
    background: var(--good-wash);
  }
</style>
