<!-- @component For a belief that no rule can act out: what is true, and the nearest practice that there is. -->
<script lang="ts">
  import { withCoach } from '../../../bridge/coach';
  import Busy from '../../../components/busy.svelte';
  import Notice from '../../../components/notice.svelte';
  import { describeError } from '../../../state/describe-error';
  import { settings } from '../../../state/settings.svelte';
  import Sentence from '../../class/parts/sentence.svelte';
  import { Round, session } from '../activities.svelte';

  let { id, onleave }: { id: string; onleave: () => void } = $props();

  const about = $derived(
    withCoach((coach) => Promise.all([coach.entry(id), coach.topics(settings.reading)])),
  );

  function practise(topic?: string) {
    session.round = topic ? new Round({ topics: [topic] }) : undefined;
    onleave();
  }
</script>

<section class="card stack">
  {#await about}
    <Busy label="Getting it ready" />
  {:then [entry, topics]}
    {const topic = $derived(topics.find((one) => one.topic === entry?.topic)?.topic)}
    {#if entry}
      <p>
        <span class="eyebrow">Some people think…</span><br /><strong>
          “<Sentence text={entry.belief} />”
        </strong>
      </p>
      {#if entry.feedback}
        <Notice tone="good" title="What is true instead">
          <p><Sentence text={entry.feedback} /></p>
        </Notice>
      {/if}
      <p>Try to explain, in your own words or with a sketch, why that idea is wrong.</p>
    {/if}
    <p class="muted">Whywrong cannot write questions on this idea itself.</p>
    <div class="cluster">
      {#if topic}<button class="button primary" onclick={() => practise(topic)}>
          Find my gaps in {topic}
        </button>{/if}
      <button class="button" onclick={() => practise()}>Choose a topic</button>
    </div>
  {:catch error}
    <Notice tone="error" title="That did not work"><p>{describeError(error)}</p></Notice>
  {/await}
</section>
