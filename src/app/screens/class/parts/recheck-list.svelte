<script lang="ts">
  import { counted } from '../../../components/counted';
  import ShowMore from '../../../components/show-more.svelte';
  import { addressOf } from '../../../state/address';
  import { drafting } from '../../quiz/quiz-session.svelte';
  import { dayName } from './day-name';
  import type { LiveHistory } from './live-history.svelte';
  import Sentence from './sentence.svelte';

  let { history, className }: { history: LiveHistory; className: string } = $props();

  const MOST_IN_A_QUIZ = 5;

  const rechecks = $derived(history.value?.rechecks ?? []);
  const due = $derived(rechecks.filter(({ isDue }) => isDue).slice(0, MOST_IN_A_QUIZ));

  function makeQuiz() {
    void drafting.recheck(
      className,
      due.map(({ id }) => history.about(id)),
    );
    location.hash = addressOf('quiz');
  }
</script>

{#if rechecks.length > 0}
  <section class="card stack" aria-labelledby="rechecks">
    <div class="cluster spread">
      <h2 id="rechecks">{due.length > 0 ? 'Due a recheck' : 'Nothing is due a recheck yet'}</h2>
      {#if due.length > 0}
        <button class="button primary" onclick={makeQuiz}>Make the recheck quiz</button>
      {/if}
    </div>
    <p class="muted">
      A misconception is due a week after it shows, and three weeks after it first seems to have
      gone. A quiz covers the first {MOST_IN_A_QUIZ} that are due, with two questions for each.
    </p>
    <ShowMore items={rechecks} first={MOST_IN_A_QUIZ}>
      {#snippet children(shown)}
        <ul class="divided">
          {#each shown as { id, pupils, due: day, isDue } (id)}
            <li>
              <p>
                {counted(pupils.length, 'pupil')} thought: “<Sentence
                  text={history.about(id).belief}
                />”
              </p>
              <p class="muted small">Due {isDue ? 'since' : 'on'} {dayName(day)}</p>
            </li>
          {/each}
        </ul>
      {/snippet}
    </ShowMore>
  </section>
{/if}
