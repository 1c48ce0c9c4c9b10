<script lang="ts">
  import Notice from '../../components/notice.svelte';
  import TaskProgress from '../../components/task-progress.svelte';
  import { drafting } from './quiz-session.svelte';
</script>

<div class="messages stack tight screen-only">
  {#if drafting.task.status}
    <div class="card">
      <TaskProgress status={drafting.task.status} oncancel={() => drafting.task.cancel()} />
    </div>
  {:else if drafting.task.error}
    <Notice tone="error" title="That did not work"><p>{drafting.task.error}</p></Notice>
  {/if}
  {#if drafting.unsaved}
    <Notice tone="error" title="This quiz is not saved">
      <p>{drafting.unsaved} You can still print it or export it.</p>
    </Notice>
  {/if}
  {#each drafting.remarks as remark (remark)}
    <div role="status"><Notice tone="info" title={remark} /></div>
  {/each}
  {#if drafting.removed}
    <Notice tone="info" title="Question {drafting.removed.place + 1} was removed">
      <p><button class="button small" onclick={() => drafting.putBack()}>Put it back</button></p>
    </Notice>
  {/if}
  {#if drafting.differsFromPupils}
    <Notice tone="slip" title="This quiz has changed since it was printed or handed out">
      <p>Letters and codes from the earlier version will not fit it.</p>
      <p class="cluster">
        <button class="button small" onclick={() => drafting.backToGivenOut()}>
          Go back to that version
        </button>
        <button class="button small" onclick={() => drafting.forgetGivenOut()}>
          Keep the changes
        </button>
      </p>
    </Notice>
  {/if}
</div>

<style>
  .messages {
    position: sticky;
    top: var(--space-2);
    z-index: 1;
  }

  .messages:not(:has(:global(*))) {
    display: none;
  }
</style>
