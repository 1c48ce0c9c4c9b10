<script lang="ts">
  import PageHeading from '../../../components/page-heading.svelte';
  import type { ScreenProps } from '../../../route';
  import { addressOf } from '../../../state/address';
  import '../../class/class.css';
  import NotFound from '../../not-found/not-found-screen.svelte';

  let { path }: ScreenProps = $props();

  const STUDENT = { topic: 'Fractions', number: '2026' };

  const PARTS = [
    {
      minutes: 3,
      title: 'A wrong answer has a reason',
      steps:
        'Write 2/3 + 1/4 = 3/7 on the board, and ask how someone could get it. Type it into Check, and choose “Show the answer” for its picture.',
      point: 'The answer is not careless. It follows a rule, and the rule can be replayed.',
      link: { label: 'Open Check', to: addressOf('check') },
    },
    {
      minutes: 7,
      title: 'Find the hidden belief',
      steps: `In pairs, open Lab, Simulated students. Choose ${STUDENT.topic}, open “Share them with a room” and type the number ${STUDENT.number}, so that everyone has the same student. Set questions until you can name the belief. The fewest questions wins.`,
      point: 'A right answer says little, unless the question gave the belief a chance to show.',
      link: {
        label: 'Open the student',
        to: addressOf('lab', 'students', STUDENT.topic, STUDENT.number),
      },
    },
    {
      minutes: 3,
      title: 'What makes a question tell?',
      steps:
        'Ask each pair for their most useful question and their least useful. Ask whether any two beliefs gave the same answer, and what told them apart.',
      point: 'A good question gives a different answer for each belief.',
    },
    {
      minutes: 5,
      title: 'Swap places',
      steps:
        'Each pair secretly picks one of those beliefs, opens Practise, ticks Fractions, and answers as that student would. Does it find them out? Then choose “Put it right”.',
      point: 'One matching answer may be a slip, so the tutor asks again before it names anything.',
      link: { label: 'Open Practise', to: addressOf('practise') },
    },
    {
      minutes: 2,
      title: 'Take one away',
      steps:
        'Each person finds a belief in the Catalogue that they have met, and opens its reteaching pack.',
      point: 'A replay shows that a belief explains an answer, not that a person holds it.',
      link: { label: 'Open the Catalogue', to: addressOf('catalogue') },
    },
  ];
</script>

{#if path.length > 0}
  <NotFound />
{:else}
  <div class="stack guide">
    <div class="cluster spread">
      <PageHeading title="A 20-minute workshop">
        For teachers or older students, with one device for each pair. It needs no model.
      </PageHeading>
      <button class="button" onclick={() => print()}>Print this guide</button>
    </div>
    <p>
      <strong>Beforehand,</strong> open Whywrong over https on each device, and wait until the Device
      screen says “Every screen is stored”. From then on it needs no network. If the devices cannot be
      prepared, run it all on the projector, and let the room call out the questions.
    </p>
    <ol class="card divided">
      {#each PARTS as { minutes, title, steps, point, link } (title)}
        <li class="stack tight">
          <h2>{title} <span class="eyebrow">{minutes} minutes</span></h2>
          <p>
            {steps}
            {#if link}<a class="screen-only" href={link.to}>{link.label}</a>{/if}
          </p>
          <p class="muted"><strong>Bring out:</strong> {point}</p>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .guide {
    max-width: 54rem;
  }
</style>
