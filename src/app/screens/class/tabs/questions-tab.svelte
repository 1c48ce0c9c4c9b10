<script lang="ts">
  import type { ClassReport } from '../../../../classroom/report/class-report';
  import { counted } from '../../../components/counted';
  import ShowMore from '../../../components/show-more.svelte';
  import { session } from '../class-session.svelte';
  import ExerciseTests from '../parts/exercise-tests.svelte';
  import GivenAnswer from '../parts/given-answer.svelte';
  import Sentence from '../parts/sentence.svelte';

  let { report }: { report: ClassReport } = $props();
</script>

<section class="stack" aria-labelledby="by-question">
  <h2 id="by-question">Results by question</h2>
  <ShowMore items={report.questions} first={40}>
    {#snippet children(shown)}
      {#each shown as { place, asked, right, marked, blank, wrong } (place)}
        <article class="card stack tight">
          <h3 class="eyebrow">Question {place + 1}</h3>
          {#if asked.subject === 'python'}<p>{asked.question}</p>
          {:else}<GivenAnswer group={{ given: asked, lines: [] }} />{/if}
          <p class="cluster">
            {#if marked > 0}
              <meter aria-hidden="true" value={right} max={marked}></meter>
              <strong>{right} of {marked} right</strong>
            {:else}<strong>Not marked</strong>{/if}
            {#if blank > 0}<span class="muted">{blank} left it blank</span>{/if}
          </p>
          {#if asked.subject === 'python'}
            {#key session.view?.sitting}<ExerciseTests {place} />{/key}
          {/if}
          {#each asked.subject === 'maths' ? wrong : [] as { key, given, pupils, beliefs: [id] } (key)}
            <p class="small">
              {counted(pupils.length, 'pupil')} wrote <strong>{given.answer}</strong>{#if id},
                <span class="muted">
                  as if they think: “<Sentence text={session.about(id).belief} />”
                </span>
              {/if}
            </p>
          {/each}
        </article>
      {/each}
    {/snippet}
  </ShowMore>
</section>

<style>
  article {
    break-inside: avoid;
  }

  meter {
    width: 10rem;
  }
</style>
