<script lang="ts">
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';

  import FindingView from './finding-view.svelte';
  import type { Marked } from './marked.svelte';
  import RightWay from './right-way.svelte';
  import RivalList from './rival-list.svelte';

  let { marked }: { marked: Marked } = $props();

  const { verdict, message, senseCheck, difference, findings, working } = $derived(
    marked.diagnosis,
  );
  const [best, ...rivals] = $derived(findings);
  const pathsHaveReveal = $derived(best !== undefined && best.steps.length > 0);
</script>

{#if message}<p><Prose text={message} /></p>{/if}
{#if best}
  <FindingView finding={best} {marked} />
{:else if verdict === 'incorrect'}
  <p>
    {#if difference}{difference} I cannot tell what led to that,{:else}I cannot tell how you got
      this answer. It may be a small slip,{/if}
    so go over each step again.
  </p>
{/if}
{#if senseCheck}
  <Notice tone="info" title="Why it cannot be right"><p><Prose text={senseCheck} /></p></Notice>
{/if}
{#if rivals.length > 0}<RivalList {rivals} {marked} />{/if}
{#if !pathsHaveReveal && working.length > 0}<RightWay {marked} />{/if}
