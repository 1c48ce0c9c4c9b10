<script lang="ts" module>
  const choice = $state({ subject: 'maths', year: 0, topics: [] as string[] });
</script>

<script lang="ts">
  import { isTaughtIn, SCHOOL_YEARS, yearName } from '../../../misconceptions/school-years';
  import type { Topic } from '../../../practise/coach';
  import { withCoach } from '../../bridge/coach';
  import Awaited from '../../components/awaited.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import { Latest } from '../../state/latest.svelte';
  import { settings } from '../../state/settings.svelte';
  import { topicName } from '../catalogue/topic-name';
  import { Round, session } from './activities.svelte';
  import KeepChoice from './keep-choice.svelte';
  import ProgressList from './progress-list.svelte';

  const SUBJECTS = { maths: 'Maths', python: 'Python' };

  const topics = new Latest<Topic[]>();
  const load = () => topics.run(() => withCoach((coach) => coach.topics(settings.reading)));
  void load();

  let problem = $state<string>();

  const year = $derived(choice.subject === 'maths' && choice.year > 0 ? choice.year : undefined);
  const offered = $derived(
    (topics.value ?? [])
      .filter((one) => one.subject === choice.subject && (!year || isTaughtIn(year, one)))
      .map(({ topic }) => topic),
  );
  const ticked = $derived(offered.filter((topic) => choice.topics.includes(topic)));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (choice.subject === 'maths' && !year && ticked.length === 0) {
      problem = 'Choose your year, or at least one topic.';
      return;
    }
    session.round = new Round({ topics: ticked.length > 0 ? ticked : offered, year });
  }
</script>

<PageHeading title="Practise">
  Answer about ten questions. Find out which ideas are tripping you up, and put them right.
</PageHeading>

<ProgressList />

<form
  class="card stack"
  aria-labelledby="find-gaps"
  {onsubmit}
  onchange={() => (problem = undefined)}
>
  <h2 id="find-gaps">What do you want to work on?</h2>
  <div class="fields">
    <div class="cluster" role="radiogroup" aria-label="Subject">
      {#each Object.entries(SUBJECTS) as [subject, name] (subject)}
        <label class="tick chip">
          <input type="radio" name="subject" value={subject} bind:group={choice.subject} />{name}
        </label>
      {/each}
    </div>
    {#if choice.subject === 'maths'}
      <label class="field">
        Your year
        <select class="input" bind:value={choice.year}>
          <option value={0}>Any year</option>
          {#each SCHOOL_YEARS as one (one)}<option value={one}>{yearName(one)}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  <Awaited latest={topics} label="Loading the topics" onretry={load}>
    <fieldset>
      <legend>Topics <span class="muted small">Tick some, or leave them for a mix.</span></legend>
      {#each offered as topic (topic)}
        <label class="tick">
          <input type="checkbox" value={topic} bind:group={choice.topics} />{topicName(topic)}
        </label>
      {/each}
    </fieldset>
    <div class="go stack tight">
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <button class="button primary">Find my gaps</button>
    </div>
  </Awaited>
</form>

<KeepChoice />

<style>
  .chip {
    min-height: 2.75rem;
    padding-inline: var(--space-3);
    border: 1px solid var(--control-line);
    border-radius: var(--radius);
  }

  .chip:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
    column-gap: var(--space-3);
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: var(--space-2);
    padding: 0;
    font-weight: 600;
  }

  legend span,
  fieldset label {
    font-weight: 400;
  }

  /* The list is long on a phone, so the way on stays in view, and focus stays clear of it. */
  .go {
    position: sticky;
    bottom: 0;
    padding-block: var(--space-2);
    background: var(--surface);
  }

  fieldset input {
    scroll-margin-bottom: 4rem;
  }

  .problem {
    color: var(--error);
    font-weight: 600;
  }
</style>
