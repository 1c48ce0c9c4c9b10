<script lang="ts">
  import { onMount } from 'svelte';
  import { counted } from '../../../components/counted';
  import { addressOf } from '../../../state/address';
  import { savedClasses } from '../../class/saved-classes.svelte';
  import NewClass from '../../class/start/new-class.svelte';
  import { drafting } from '../quiz-session.svelte';
  import CollectPage from './collect-page.svelte';

  let { classId }: { classId?: string } = $props();

  const classes = $derived(savedClasses.value?.classes.filter(({ simulated }) => !simulated) ?? []);
  const addressFor = (id: string) => addressOf('quiz', drafting.id, 'answers', id);

  function started(id: string) {
    location.hash = addressFor(id);
    void savedClasses.load();
  }

  onMount(() => void savedClasses.load());
</script>

<!-- To translate a page, a browser may send its text to a server. -->
<div class="stack loose" translate="no">
  {#if classId}
    {#key [classId, drafting.quiz]}<CollectPage {classId} />{/key}
  {:else}
    {#if classes.length > 0}
      <section class="stack" aria-labelledby="which-class">
        <h2 id="which-class">Which class sat it?</h2>
        <ul class="tiles">
          {#each classes as { id, name, pupils } (id)}
            <li>
              <a class="tile" href={addressFor(id)}>
                <strong>{name}</strong><br /><span class="muted">{counted(pupils, 'pupil')}</span>
              </a>
            </li>
          {/each}
        </ul>
      </section>
    {/if}
    <section class="card stack" aria-labelledby="new-class">
      <h2 id="new-class">{classes.length > 0 ? 'Or start a class' : 'Start with your class'}</h2>
      <NewClass onstarted={started} />
    </section>
  {/if}
</div>
