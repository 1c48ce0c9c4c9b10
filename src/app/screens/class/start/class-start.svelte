<script lang="ts">
  import { onMount } from 'svelte';
  import type { Subject } from '../../../../domain/catalogue-entry';
  import { withClassroom } from '../../../bridge/classroom';
  import BackupReminder from '../../../components/backup/backup-reminder.svelte';
  import Busy from '../../../components/busy.svelte';
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import { addressOf } from '../../../state/address';
  import { Task } from '../../../state/task.svelte';
  import { importing } from '../import/import-session.svelte';
  import { savedClasses } from '../saved-classes.svelte';
  import DropZone from './drop-zone.svelte';
  import NewClass from './new-class.svelte';

  const DEMOS = [
    {
      subject: 'maths',
      title: 'Demo maths class',
      about: 'Two quizzes on fractions, negatives and brackets.',
    },
    {
      subject: 'python',
      title: 'Demo Python class',
      about: 'Three short exercises on lists and loops.',
    },
  ] as const;

  const opening = new Task();
  const classes = $derived(savedClasses.value?.classes.filter(({ simulated }) => !simulated) ?? []);
  const addingTo = $derived(classes.find(({ id }) => id === importing.classId));
  const problem = $derived(opening.error ?? savedClasses.error ?? savedClasses.value?.problem);

  const openDemo = (subject: Subject) =>
    opening.run('Simulating the class', async ({ signal }) => {
      location.hash = addressOf(
        'class',
        await withClassroom((worker) => worker.openDemo(subject), signal),
      );
    });

  onMount(() => {
    void savedClasses.load();
    return () => {
      opening.cancel();
      // The teacher went somewhere else without importing.
      if (!importing.preview) importing.classId = '';
    };
  });
</script>

<svelte:window onfocus={() => savedClasses.load()} />

<div class="stack loose">
  <PageHeading title="What should I teach next?">
    Bring your class’s answers. See the misconceptions that matter most, who holds them, and a quiz
    that tests exactly those.
  </PageHeading>
  {#if addingTo}<Notice tone="info" title="The next file will be added to {addingTo.name}" />{/if}
  <DropZone />
  {#if addingTo}
    <p>
      For a quiz made here, <a href={addressOf('quiz')}>open it in Quiz</a> and choose Enter answers.
    </p>
  {:else}
    <details class="card">
      <summary><strong>No file? Start a class from a list of names</strong></summary>
      <NewClass onstarted={(id) => (location.hash = addressOf('class', id))} />
    </details>
  {/if}
  {#if problem}<Notice tone="error" title="Saved classes cannot be used">
      <p>{problem}</p>
    </Notice>{/if}

  {#if classes.length > 0}
    <section class="stack" aria-labelledby="your-classes">
      <div class="cluster spread">
        <h2 id="your-classes">Your classes</h2>
        {#if classes.length > 1}
          <a class="button" href={addressOf('class', 'compare')}>See them side by side</a>
        {/if}
      </div>
      <ul class="tiles">
        {#each classes as { id, name, pupils, sittings } (id)}
          <li>
            <a class="tile" href={addressOf('class', id)}>
              <strong>{name}</strong>
              <span class="muted">
                {counted(pupils, 'pupil')}, {counted(sittings, 'quiz', 'quizzes')}
              </span>
            </a>
          </li>
        {/each}
      </ul>
      <BackupReminder />
    </section>
  {/if}
  <p><a class="button" href={addressOf('class', 'backups')}>Back up or restore</a></p>

  <section class="stack" aria-labelledby="demos">
    <h2 id="demos">Or try a simulated class</h2>
    <ul class="tiles">
      {#each DEMOS as { subject, title, about } (subject)}
        <li>
          <button class="tile" onclick={() => openDemo(subject)}>
            <strong>{title}</strong>
            <span class="muted">{about}</span>
          </button>
        </li>
      {/each}
    </ul>
    {#if opening.status}<Busy label={opening.status.label} />{/if}
  </section>
</div>

<style>
  details[open] summary {
    margin-bottom: var(--space-4);
  }
  .tile {
    display: flex;
    flex-direction: column;
  }
</style>
