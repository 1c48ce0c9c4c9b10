<script lang="ts">
  import type { Department } from '../../../../department/department';
  import type { Conflict } from '../../../../department/merge';
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import { offerFile } from '../../../components/offer-file';
  import FileButton from '../../../components/file-button.svelte';
  import { DepartmentChange } from '../department-change.svelte';

  const change = new DepartmentChange<void>();
  let added = $state.raw<Awaited<ReturnType<Department['importFile']>>>();
  let conflicts = $state.raw<Conflict[]>([]);

  const save = () =>
    change.make(async (department) => {
      offerFile('whywrong-department.json', new Blob([await department.exportFile()]));
    });

  function take(file: File) {
    added = undefined;
    conflicts = [];
    void change.make(async (department) => {
      added = await department.importFile(file);
      conflicts = added.conflicts;
    });
  }

  async function settle(conflict: Conflict, takesTheirs: boolean) {
    if (takesTheirs && !(await change.make((department) => department.accept(conflict.theirs))))
      return;
    conflicts = conflicts.filter((one) => one !== conflict);
  }
</script>

<section class="card stack" aria-labelledby="department-file">
  <div class="stack tight">
    <h2 id="department-file">The department file</h2>
    <p class="muted">
      It holds your own misconceptions, your notes and the question bank, with the wrong answers
      that you labelled. It does not say who gave them. An import adds to what is here, and removes
      nothing.
    </p>
    <p class="muted small">
      You can also import a table with the columns Question, Right answer, Method, Wrong answer,
      Misconception and Note.
    </p>
  </div>
  <div class="cluster">
    <button class="button primary" onclick={save}>Save the department file</button>
    <FileButton onfiles={([file]) => take(file)}>Import a file or a table</FileButton>
  </div>
  {#if change.error}<Notice tone="error" title="That did not work">
      <p>{change.error}</p>
    </Notice>{/if}
  <p role="status">
    {#if added}
      New or added to: {counted(added.beliefs, 'misconception')}, {counted(
        added.questions,
        'question',
      )}
      and {counted(added.notes, 'note')}.
      {#if conflicts.length > 0}Where the file differs, yours stays until you choose.{/if}
    {/if}
  </p>
  {#each conflicts as conflict (conflict)}
    <Notice tone="slip" title="The file differs on: {conflict.about}">
      {#each conflict.differences as { field, here, there } (field)}
        <p><strong>{field}</strong><br />Yours: {here}<br />The file’s: {there}</p>
      {/each}
      <div class="cluster">
        <button class="button small" onclick={() => settle(conflict, false)}>Keep mine</button>
        <button class="button small" onclick={() => settle(conflict, true)}>Use the file’s</button>
      </div>
    </Notice>
  {/each}
</section>
