<script lang="ts">
  import type { ImportPreview } from '../../../../classroom/class-import';
  import ShowMore from '../../../components/show-more.svelte';
  import { importing } from './import-session.svelte';

  let { near }: { near: ImportPreview['near'] } = $props();

  const isTaken = (pupil: number, newcomer: number) =>
    importing.same[newcomer] !== pupil && Object.values(importing.same).includes(pupil);
</script>

<div class="stack tight">
  <h2 class="eyebrow">These names are like ones that the class has</h2>
  <div class="fields">
    <ShowMore items={near} first={30}>
      {#snippet children(shown)}
        {#each shown as { newcomer, name, pupils } (newcomer)}
          <label class="field">
            {name} is
            <select class="input" bind:value={importing.same[newcomer]}>
              <option value={undefined}>A new pupil</option>
              {#each pupils as pupil (pupil.id)}
                <option value={pupil.id} disabled={isTaken(pupil.id, newcomer)}>
                  {pupil.name}
                </option>
              {/each}
            </select>
          </label>
        {/each}
      {/snippet}
    </ShowMore>
  </div>
</div>
