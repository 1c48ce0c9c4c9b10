<!-- @component A row for each pupil and a cell for each question. One key fills a cell and moves on. -->
<script lang="ts">
  import type { SheetRow } from '../../../../classroom/quiz/collecting';
  import type { PupilRow } from '../../../../classroom/report/class-report';
  import { optionLetter, type QuizQuestion } from '../../../../formats/quiz/quiz';
  import { session } from '../../class/class-session.svelte';
  import Sentence from '../../class/parts/sentence.svelte';
  import type { CollectSession } from './collect-session.svelte';
  import { ARROWS, NO_ANSWER, strokeFor } from './grid-keys';
  import PupilFinder from './pupil-finder.svelte';

  interface Props {
    collecting: CollectSession;
    questions: QuizQuestion[];
    /** The marks so far, which follow the typing by a moment. */
    marks: PupilRow[];
  }

  let { collecting, questions, marks }: Props = $props();

  let body: HTMLElement;
  let finder: PupilFinder;
  /** The one cell that Tab stops at, counted along the rows. */
  let current = $state(0);
  /** It outlasts the next letters, since a teacher whose eyes are on the paper is now out of step. */
  let refusal = $state('');

  const width = $derived(questions.length);
  const isFresh = ({ answers, isAbsent }: SheetRow) => !isAbsent && answers.includes(null);

  function goTo(cell: number) {
    const box = body.querySelectorAll<HTMLInputElement>('input')[cell];
    box?.focus();
    box?.select();
  }

  function at(cell: number) {
    const row = collecting.rows[Math.floor(cell / width)] as SheetRow;
    const column = cell % width;
    return { row, column, question: questions[column] as QuizQuestion };
  }

  function shown(cell: number): string {
    const { row, column, question } = at(cell);
    const answer = row.answers[column] ?? null;
    if (answer === null) return '';
    if (answer === '') return NO_ANSWER;
    if (question.typed) return answer;
    return optionLetter(question.options.findIndex(({ text }) => text === answer));
  }

  function set(cell: number, answer: string | null) {
    const { row, column } = at(cell);
    collecting.change(row, { answers: row.answers.with(column, answer), isAbsent: false });
  }

  /** From the end of a paper, to the next one that is still to be typed. */
  function advance(cell: number) {
    if ((cell + 1) % width > 0) return goTo(cell + 1);
    const done = Math.floor(cell / width);
    const next = collecting.rows.findIndex((row, place) => place > done && isFresh(row));
    goTo(next < 0 ? cell : next * width);
  }

  function toggleAbsent(cell: number) {
    const { row, column } = at(cell);
    if (row.answers.some((answer) => answer !== null)) {
      refusal = `${row.name} has answers. Delete them before marking an absence.`;
      return;
    }
    collecting.change(row, { isAbsent: !row.isAbsent });
    if (!row.isAbsent) advance(cell - column + width - 1);
  }

  // Not on key down, since a tablet's keyboard does not say which key it was.
  function typed(cell: number, box: HTMLInputElement, event: Event) {
    const { question, row, column } = at(cell);
    if (question.typed) return set(cell, box.value === '' ? null : box.value);
    const key = (event as InputEvent).data?.at(-1);
    const stroke = key === undefined ? undefined : strokeFor(key, question);
    if (!stroke) set(cell, null);
    else if (stroke.kind === 'answer') set(cell, stroke.answer);
    else if (stroke.kind === 'absent') toggleAbsent(cell);
    else {
      const last = optionLetter(question.options.length - 1);
      refusal = `"${key}" was not entered for ${row.name}: question ${column + 1} has options A to ${last}.`;
    }
    box.value = shown(cell);
    if (stroke?.kind === 'answer') advance(cell);
  }

  function pressed(cell: number, box: HTMLInputElement, event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { question, row, column } = at(cell);
    const isWriting = question.typed && box.value !== '' && box.selectionStart === box.selectionEnd;
    const arrow = ARROWS[event.key];
    if (arrow && !(isWriting && arrow[0] === 0)) goTo(cell + arrow[0] * width + arrow[1]);
    else if (event.key === 'Enter') {
      if (question.typed && row.answers[column] === null) set(cell, '');
      advance(cell);
    } else if (event.key === 'Backspace' && box.value === '' && cell > 0) {
      if (column > 0 && !questions[column - 1]?.typed) set(cell - 1, null);
      goTo(cell - 1);
    } else if (event.key === '/' && !isWriting) finder.focus();
    else return;
    refusal = '';
    event.preventDefault();
  }
</script>

<p class="muted small" id="grid-keys">
  Type each letter, and it moves on. <kbd>Space</kbd> is no answer, <kbd>X</kbd> is absent,
  <kbd>Backspace</kbd> goes back, and <kbd>/</kbd> finds a pupil.
  {#if questions.some(({ typed }) => typed)}Press <kbd>Enter</kbd> after a written answer.{/if}
</p>
<PupilFinder bind:this={finder} rows={collecting.rows} onfound={(place) => goTo(place * width)} />
<div class="table-scroll">
  <table aria-label="Answers" aria-describedby="grid-keys">
    <thead>
      <tr>
        <th scope="col" class="name">Pupil</th>
        {#each questions.keys() as column (column)}<th scope="col">{column + 1}</th>{/each}
        <th scope="col">Absent</th>
        <th scope="col" class="result">So far</th>
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each collecting.rows as row, place (row.pupil)}
        {const mark = $derived(marks.find(({ id }) => id === row.pupil))}
        {const held = $derived(mark?.holdings.find(({ strength }) => strength !== 'slip'))}
        <tr class={{ isAbsent: row.isAbsent }}>
          <th scope="row" class="name"><span class="muted small">{row.number}</span> {row.name}</th>
          {#each questions as question, column (column)}
            {const cell = $derived(place * width + column)}
            <td>
              <input
                class={['input', { isWide: question.typed }]}
                aria-label="{row.name}, question {column + 1}"
                autocomplete="off"
                autocapitalize="off"
                tabindex={cell === current ? 0 : -1}
                value={shown(cell)}
                onfocus={(event) => {
                  current = cell;
                  event.currentTarget.select();
                }}
                oninput={(event) => typed(cell, event.currentTarget, event)}
                onkeydown={(event) => pressed(cell, event.currentTarget, event)}
              />
            </td>
          {/each}
          <td>
            <button
              class="button small"
              aria-label="{row.name} was absent"
              aria-pressed={row.isAbsent === true}
              tabindex={Math.floor(current / width) === place ? 0 : -1}
              onclick={() => toggleAbsent(place * width)}
            >
              {row.isAbsent ? 'Absent' : 'X'}
            </button>
          </td>
          <td class="result small">
            {#if mark}<strong>{mark.right} of {mark.marked}</strong>{/if}
            {#if held}
              <span class="muted">
                May think: <Sentence text={session.about(held.id).belief} />
              </span>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p class="refusal" role="alert">{refusal}</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 2px;
  }

  thead th {
    color: var(--muted);
    font-size: var(--text-small);
  }

  .name {
    position: sticky;
    left: 0;
    min-width: min(12rem, 30vw);
    padding-inline-end: var(--space-3);
    background: var(--surface);
    font-weight: 600;
    text-align: start;
  }

  tr:focus-within .name {
    background: var(--accent-wash);
  }

  .input {
    width: 2.5rem;
    min-height: 2.25rem;
    padding: 0;
    font-weight: 700;
    text-align: center;
    scroll-margin-inline-start: 9rem;
  }

  .isWide {
    width: 7rem;
  }

  .isAbsent .input {
    border-style: dashed;
    background: var(--sunken);
  }

  .button {
    min-width: 4.75rem;
    border-color: var(--line);
  }

  /* On one line, so that no row moves while the teacher is typing. */
  .result {
    width: 100%;
    min-width: 4.5rem;
    max-width: 0;
    padding-inline-start: var(--space-3);
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .refusal {
    position: sticky;
    bottom: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--slip-wash);
    color: var(--slip);
    font-weight: 600;
  }

  .refusal:empty {
    position: absolute;
    padding: 0;
  }
</style>
