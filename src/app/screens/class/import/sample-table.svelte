<script lang="ts">
  import type { ImportPreview } from '../../../../classroom/class-import';
  import TableScroll from '../parts/table-scroll.svelte';
  import { importing } from './import-session.svelte';

  let { preview }: { preview: ImportPreview } = $props();

  const SHOWN_CHARACTERS = 160;
  const questions = $derived(importing.questions.slice(0, preview.sample[0]?.answers.length));
  const shortened = (text: string) =>
    text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text.trimEnd();
</script>

<section class="card stack" aria-labelledby="sample">
  <h2 id="sample">How the start of it was read</h2>
  <TableScroll label="The first pupils’ answers">
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">Pupil</th>
          {#each questions as { label, question }, place (place)}<th scope="col">
              {question || label}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each preview.sample as { name, answers }, row (row)}
          <tr>
            <th scope="row">{name}</th>
            {#each answers as answer, place (place)}
              <td>
                {#if preview.subject === 'python'}<pre class="small">{shortened(
                      answer,
                    )}</pre>{:else}{shortened(answer)}{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </TableScroll>
</section>
