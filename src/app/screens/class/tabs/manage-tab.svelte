<script lang="ts">
  import type { ClassView } from '../../../../classroom/class-views';
  import ConfirmDialog from '../../../components/confirm-dialog.svelte';
  import { counted } from '../../../components/counted';
  import { addressOf } from '../../../state/address';
  import { IS_SINGLE_FILE } from '../../../state/single-file';
  import { session } from '../class-session.svelte';
  import DeleteClass from '../parts/delete-class.svelte';
  import PupilList from './pupil-list.svelte';

  let { view }: { view: ClassView } = $props();

  let confirm: ConfirmDialog;

  function rename(name: string) {
    if (name.trim()) void session.edit({ kind: 'rename', name: name.trim() });
  }

  function describe(sitting: string, title: string, date: string) {
    if (title.trim() === '' || date === '') return;
    void session.edit({
      kind: 'describe-sitting',
      sitting,
      details: { title: title.trim(), date },
    });
  }

  async function deleteSitting(sitting: string, title: string) {
    const detail =
      'Its answers will go from this device, with any pupils who are in no other quiz. This cannot be undone.';
    if (await confirm.ask({ title: `Delete ${title}?`, detail, action: 'Delete the quiz' })) {
      await session.edit({ kind: 'delete-sitting', sitting });
    }
  }
</script>

<div class="columns">
  <PupilList {view} />
  <div class="stack">
    <section class="card stack" aria-labelledby="quizzes">
      <h2 id="quizzes">Quizzes</h2>
      <ul class="divided">
        {#each view.sittings as { id, title, date, answers } (id)}
          <li class="fields">
            <label class="field">
              <span>Title <span class="muted small">({counted(answers, 'answer')})</span></span>
              <input
                class="input"
                value={title}
                onchange={(event) => describe(id, event.currentTarget.value, date)}
              />
            </label>
            <label class="field date">
              <span>Date<span class="spoken-only"> of {title}</span></span>
              <!-- Not on each change, or a half-typed year would move the row. -->
              <input
                class="input"
                type="date"
                max="9999-12-31"
                value={date}
                onblur={({ currentTarget: { value } }) =>
                  value !== date && describe(id, title, value)}
              />
            </label>
            <button
              class="button small"
              aria-label="Delete {title}"
              onclick={() => deleteSitting(id, title)}
            >
              Delete
            </button>
          </li>
        {/each}
      </ul>
    </section>
    <section class="card stack" aria-labelledby="this-class">
      <h2 id="this-class">This class</h2>
      <label class="field">
        Class name<input
          class="input"
          value={view.name}
          onchange={(event) => rename(event.currentTarget.value)}
        />
      </label>
      <p class="muted small">
        It is kept only {IS_SINGLE_FILE ? 'until this page closes' : 'in this browser'}. You can
        <a href={addressOf('class', 'backups')}>back it up</a>.
      </p>
      <div><DeleteClass /></div>
    </section>
  </div>
  <ConfirmDialog bind:this={confirm} />
</div>

<style>
  .date {
    flex: 0 1 10rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
</style>
