<!-- @component All that a pupil sees of a quiz that was handed out. It leads to no other screen. -->
<script lang="ts">
  import { unpackPaper } from '../../../formats/quiz/paper';
  import Notice from '../../components/notice.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import type { ScreenProps } from '../../route';
  import { describeError } from '../../state/describe-error';
  import '../class/class.css';
  import SitPaper from './sit-paper.svelte';

  let { path }: ScreenProps = $props();

  const opened = $derived.by(() => {
    try {
      return { paper: unpackPaper(path[0] ?? '') };
    } catch (error) {
      return { problem: describeError(error) };
    }
  });
</script>

<!-- To translate a page, a browser may send its text to a server. -->
<main class="stack loose" translate="no">
  {#if opened.paper}
    {#key opened.paper}<SitPaper paper={opened.paper} />{/key}
  {:else}
    <PageHeading title="Quiz" />
    <Notice tone="error" title="This quiz cannot be opened"><p>{opened.problem}</p></Notice>
  {/if}
</main>

<style>
  main {
    width: min(100%, 44rem);
    margin-inline: auto;
    padding: var(--space-5) var(--space-4) var(--space-6);
  }
</style>
