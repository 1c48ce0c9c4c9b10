<script lang="ts">
  import { onMount } from 'svelte';
  import Notice from '../../components/notice.svelte';
  import { addressOf } from '../../state/address';
  import { savedClasses } from '../class/saved-classes.svelte';
  import FileButton from '../../components/file-button.svelte';
  import BankPicker from './bank-picker.svelte';
  import { drafting } from './quiz-session.svelte';
  import TopicPicker from './topic-picker.svelte';

  const SOURCES = { topics: 'Topics', class: 'A class', bank: 'The bank', own: 'My own' };

  let source = $state('topics');
  let typed = $state('');

  onMount(() => void savedClasses.load());
</script>

<section class="card stack" aria-labelledby="add-questions">
  <h2 id="add-questions">Add questions from</h2>
  <div class="cluster" role="radiogroup" aria-labelledby="add-questions">
    {#each Object.entries(SOURCES) as [value, label] (value)}
      <label class="tick">
        <input type="radio" name="source" {value} bind:group={source} />{label}
      </label>
    {/each}
  </div>

  {#if source === 'topics'}
    <TopicPicker />
  {:else if source === 'bank'}
    <BankPicker />
  {:else if source === 'class'}
    <p class="muted small">
      Two questions on each of the top three misconceptions in its latest quiz.
    </p>
    {#each savedClasses.value?.classes ?? [] as { id, name } (id)}
      <button class="button" onclick={() => drafting.addForClass(id)}>{name}</button>
    {:else}
      <Notice tone="info" title="There is no class yet">
        <p>Bring one in on the <a href={addressOf('class')}>Class</a> screen.</p>
      </Notice>
    {/each}
  {:else}
    <label class="field">
      One question on each line
      <textarea
        class="input"
        rows="7"
        aria-describedby="own-hint"
        placeholder="Expand 3(x + 4)"
        bind:value={typed}></textarea>
    </label>
    <p id="own-hint" class="muted small">
      To give an answer, put it after a bar, with a space on each side: Days in a week | 7
    </p>
    <button
      class="button primary"
      disabled={typed.trim() === ''}
      onclick={() => drafting.addOwn(new Blob([typed]))}
    >
      Add these questions
    </button>
    <FileButton onfiles={([file]) => drafting.addOwn(file)}>Add from a file</FileButton>
    <p class="muted small">
      A Whywrong quiz, GIFT, Moodle XML, a Kahoot sheet, or a table with a Question column.
    </p>
  {/if}
</section>
