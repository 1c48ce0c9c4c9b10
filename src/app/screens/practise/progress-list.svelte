<script lang="ts">
  import { untrack } from 'svelte';
  import { isDue, type Standing } from '../../../practise/progress';
  import type { Belief } from '../../../practise/source';
  import { withCoach } from '../../bridge/coach';
  import { Latest } from '../../state/latest.svelte';
  import { settings } from '../../state/settings.svelte';
  import { dayName } from '../class/parts/day-name';
  import Sentence from '../class/parts/sentence.svelte';
  import { Recheck, session } from './activities.svelte';
  import { dayIn } from '../../../adapters/calendar';
  import { progress } from './progress.svelte';

  const beliefs = new Latest<Belief[]>();
  // A tab may be left open for days.
  let day = $state(dayIn(0));

  $effect(() => {
    const ids = progress.standings.map(({ id }) => id);
    untrack(() => beliefs.run(() => withCoach((coach) => coach.beliefs(ids, settings.reading))));
  });

  const rows = $derived(
    progress.standings.flatMap((standing) => {
      const belief = beliefs.value?.find(({ id }) => id === standing.id);
      return belief ? { standing, belief } : [];
    }),
  );
  const due = $derived(rows.filter(({ standing }) => isDue(standing, day)));
  const others = $derived(rows.filter((row) => !due.includes(row)));

  function stateOf(standing: Standing): string {
    if (standing.state === 'found') return 'To put right. You may have been thinking…';
    if (standing.state === 'secure') return 'Secure. You no longer think…';
    return `Cleared, and next checked on ${dayName(standing.due)}. You no longer think…`;
  }
</script>

<svelte:document onvisibilitychange={() => (day = dayIn(0))} />

{#if due.length > 0}
  <section class="card stack due" aria-labelledby="due">
    <h2 id="due">Has it stuck?</h2>
    <ul class="divided">
      <!-- The belief is not named, as that would be a hint. -->
      {#each due as { standing, belief } (standing.id)}
        <li class="cluster spread">
          <span id="due-{standing.id}">
            {belief.topic}: two quick questions on an idea that you cleared.
          </span>
          <button
            class="button primary"
            aria-describedby="due-{standing.id}"
            onclick={() => (session.activity = new Recheck(standing))}
          >
            Check it again
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if others.length > 0}
  <section class="card stack" aria-labelledby="so-far">
    <h2 id="so-far">Your progress</h2>
    <ul class="divided">
      {#each others as { standing, belief } (standing.id)}
        <li class="stack tight">
          <div id="so-far-{standing.id}">
            <p class="eyebrow">{stateOf(standing)}</p>
            <p>“<Sentence text={belief.belief} />”</p>
          </div>
          {#if standing.state === 'found'}
            <p>
              <button
                class="button small"
                aria-describedby="so-far-{standing.id}"
                onclick={() => session.putRight(standing.id)}
              >
                Put it right
              </button>
            </p>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .due {
    border-color: var(--accent);
  }
</style>
