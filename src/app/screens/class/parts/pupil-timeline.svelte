<script lang="ts">
  import Busy from '../../../components/busy.svelte';
  import { dayName } from './day-name';
  import { LiveHistory } from './live-history.svelte';
  import Sentence from './sentence.svelte';

  let { pupil }: { pupil: number } = $props();

  const history = new LiveHistory(() => pupil);
</script>

<section class="card stack screen-only" aria-labelledby="timeline">
  <h3 id="timeline">Over time</h3>
  {#if history.error}
    <p role="alert">{history.error}</p>
  {:else if history.status}
    <Busy label={history.status.label} />
  {:else}
    <ol class="divided">
      {#each history.value?.timeline.toReversed() ?? [] as quiz (quiz.id)}
        <li>
          <p>
            <strong>{quiz.title}</strong>
            <span class="muted">
              {dayName(quiz.date)}{quiz.marked > 0
                ? ` · ${quiz.right} of ${quiz.marked} right`
                : ''}
            </span>
          </p>
          {#each quiz.tested as { id, showed } (id)}
            <p class="small">
              <strong class={{ showed }}>
                {showed ? 'Seemed to think' : 'No sign of thinking'}:
              </strong>
              “<Sentence text={history.about(id).belief} />”
            </p>
          {/each}
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  .small strong {
    color: var(--good);
  }

  .small .showed {
    color: var(--slip);
  }
</style>
