<script lang="ts" module>
  import type { Pack } from '../../../../practise/pack';

  type Part = 'discuss' | 'example' | 'practice' | 'answers' | 'exit' | 'teacher';

  /** A room is shown the answers to its practice, but never the teacher's notes. */
  export function partsOf(pack: Pack | null, isProjected: boolean): Part[] {
    const practice: Part[] = isProjected ? ['practice', 'answers'] : ['practice'];
    return [
      'discuss',
      'example',
      ...(pack?.practice.length ? practice : []),
      'exit',
      ...(isProjected ? [] : ['teacher' as const]),
    ];
  }
</script>

<script lang="ts">
  import type { CatalogueEntry } from '../../../../domain/catalogue-entry';
  import AnswerKey from '../../../components/answer-key.svelte';
  import Notice from '../../../components/notice.svelte';
  import QuestionGrid from '../../../components/question-grid.svelte';
  import SetAnswer from '../../../components/set-answer.svelte';
  import SetQuestion from '../../../components/set-question.svelte';
  import EntryText from '../entry-text.svelte';
  import WrongAndRight from './wrong-and-right.svelte';

  /** With no pack, the belief has no rule, and is taught by talk alone. */
  let { part, entry, pack }: { part: Part; entry: CatalogueEntry; pack: Pack | null } = $props();

  const { subject } = $derived(entry);
</script>

<section class="card stack {part}">
  {#if part === 'discuss'}
    <h2>Talk about it</h2>
    {#if pack}
      {const { question, expected, believed } = $derived(pack.discussion)}
      <!-- In an order that does not tell which is right. -->
      {const [first = '', second = ''] = $derived([expected, believed].sort())}
      <SetQuestion {question} />
      <p>
        One person says <SetAnswer text={first} {question} /> and another says <SetAnswer
          text={second}
          {question}
        />
      </p>
      <p>How did each of them get there? How would you convince the one who is wrong?</p>
    {:else}
      <p>Someone says: “<EntryText {subject} text={entry.belief} />”</p>
      <p>Why might they think so? Find an example that would change their mind.</p>
    {/if}
  {:else if part === 'example'}
    <h2>Some people think: “<EntryText {subject} text={entry.belief} />”</h2>
    {#if pack}<WrongAndRight {entry} example={pack.example} />{/if}
    {#if entry.feedback}
      <Notice tone="good" title="What is true instead">
        <p><EntryText {subject} text={entry.feedback} /></p>
      </Notice>
    {/if}
  {:else if part === 'practice' && pack}
    <h2>Your turn</h2>
    <QuestionGrid questions={pack.practice} />
  {:else if part === 'answers' && pack}
    <h2>Answers</h2>
    <AnswerKey title="Your turn" questions={pack.practice} />
  {:else if part === 'exit'}
    <h2>Exit question</h2>
    {#if pack}
      <SetQuestion question={pack.exit.question} />
      <p>Answer it, and then say in one sentence what mistake someone might make.</p>
    {:else}
      <p>Write one sentence, with an example, that would put that person right.</p>
    {/if}
  {:else}
    <h2>For the teacher</h2>
    {#each [entry.teacherNote, entry.ownNote] as note, index (index)}
      {#if note}<p><EntryText {subject} text={note} /></p>{/if}
    {/each}
    {#if pack}
      <p class="muted">After each answer is the one that this idea gives.</p>
      <AnswerKey title="Talk about it" questions={[pack.discussion]} />
      {#if pack.practice.length > 0}<AnswerKey title="Your turn" questions={pack.practice} />{/if}
      <AnswerKey title="Exit question" questions={[pack.exit]} />
    {:else}
      <p class="muted">Whywrong has no rule for this idea, so it cannot write questions on it.</p>
    {/if}
  {/if}
</section>

<style>
  @media print {
    section {
      gap: var(--space-2);
      padding: var(--space-3) 0;
      border: 0;
      break-inside: avoid;
    }

    .exit {
      padding-bottom: 20mm;
    }

    .teacher {
      break-before: page;
    }
  }
</style>
