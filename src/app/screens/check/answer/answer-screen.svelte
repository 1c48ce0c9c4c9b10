<script lang="ts">
  import PageHeading from '../../../components/page-heading.svelte';
  import type { ScreenProps } from '../../../route';
  import NotFound from '../../not-found/not-found-screen.svelte';
  import AnswerMode from './answer-mode.svelte';

  let { path }: ScreenProps = $props();
</script>

{#if path.length > 0}<NotFound />{:else}<div class="stack loose">
    <PageHeading title="Check my answer">
      Type a maths question and your answer. If it is not right, you will see why.
    </PageHeading>
    <AnswerMode />
  </div>{/if}
