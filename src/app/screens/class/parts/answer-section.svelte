<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AnswerGroup } from '../../../../classroom/report/answer-groups';
  import ShowMore from '../../../components/show-more.svelte';
  import AnswerRow from './answer-row.svelte';

  interface Props {
    title: string;
    about: string;
    groups: AnswerGroup[];
    children?: Snippet;
  }

  let { title, about, groups, children: extra }: Props = $props();
  const id = $props.id();
</script>

{#if groups.length > 0}
  <section class="card stack" aria-labelledby={id}>
    <div class="stack tight">
      <h2 {id}>{title}</h2>
      <p class="muted">{about}</p>
    </div>
    {@render extra?.()}
    <ShowMore items={groups} first={10}>
      {#snippet children(shown)}
        <ul class="divided">
          {#each shown as group (group.key)}<AnswerRow {group} />{/each}
        </ul>
      {/snippet}
    </ShowMore>
  </section>
{/if}
