<script lang="ts">
  import type { AnswerGroup } from '../../../../classroom/report/answer-groups';
  import { counted } from '../../../components/counted';
  import AnswerRow from './answer-row.svelte';

  let { group, rank }: { group: AnswerGroup; rank: number } = $props();
</script>

<article class="card stack tight">
  <h3>
    {rank}. {counted(group.pupils.length, 'pupil')} gave the same answer, and no rule says why
  </h3>
  <ul><AnswerRow {group} /></ul>
</article>
