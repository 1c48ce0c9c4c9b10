<script lang="ts">
  import type { ClassView } from '../../../../classroom/class-views';
  import { groupBy } from '../../../../domain/group-by';
  import ConfirmDialog from '../../../components/confirm-dialog.svelte';
  import ShowMore from '../../../components/show-more.svelte';
  import { session } from '../class-session.svelte';

  let { view }: { view: ClassView } = $props();

  const { compare } = new Intl.Collator('en', { numeric: true });

  let confirm: ConfirmDialog;
  let search = $state('');
  /** The pupil for whom another is being chosen. */
  let merging = $state<number>();

  let renaming = $state<number>();

  const byMain = $derived(groupBy(view.pupils, ({ mergedInto }) => mergedInto));
  const pupils = $derived(
    (byMain.get(undefined) ?? [])
      .map(({ id }) => ({ id, name: session.nameOf(id) }))
      .sort((a, b) => compare(a.name, b.name)),
  );
  const found = $derived(
    pupils.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase())),
  );

  const quizzesOf = (pupil: number) =>
    view.pupils
      .filter(({ id, mergedInto }) => (mergedInto ?? id) === pupil)
      .flatMap(({ sat }) => sat);

  function rename(pupil: number, form: HTMLFormElement) {
    const name = String(new FormData(form).get('name')).trim();
    renaming = undefined;
    if (name) void session.edit({ kind: 'rename-pupil', pupil, name });
  }

  async function merge(pupil: number, into: number) {
    merging = undefined;
    const [first, second] = [quizzesOf(pupil), quizzesOf(into)];
    const shared = view.sittings.find(({ id }) => first.includes(id) && second.includes(id));
    const title = `Both have answers to ${shared?.title}`;
    const detail =
      'So they may be two pupils. If you merge them, both sets of answers count for one.';
    if (shared && !(await confirm.ask({ title, detail, action: 'Merge anyway' }))) return;
    if (!(await session.edit({ kind: 'merge', pupil, into }))) return;
    session.undo = { label: 'Merged.', edit: { kind: 'separate', pupil } };
  }

  async function remove(pupil: number, name: string) {
    const detail =
      'Their name and all of their answers, in every quiz, will go from this device. This cannot be undone.';
    if (await confirm.ask({ title: `Delete ${name}?`, detail, action: 'Delete the pupil' })) {
      await session.edit({ kind: 'delete-pupil', pupil });
    }
  }
</script>

<section class="card stack" aria-labelledby="pupils">
  <h2 id="pupils">Pupils</h2>
  <p class="muted" role="status">
    {#if merging === undefined}If one pupil is here twice, merge the two.
    {:else}Who is the same pupil as <strong>{session.nameOf(merging)}</strong>?{/if}
  </p>
  <input
    class="input"
    type="search"
    aria-label="Find a pupil"
    placeholder="Find a pupil"
    bind:value={search}
  />
  <ShowMore items={found} first={60}>
    {#snippet children(shown)}
      <ul class="divided">
        {#each shown as { id, name } (id)}
          <li class="stack tight">
            <div class="cluster">
              <a class="name" href={session.address('pupil', id)}>{name}</a>
              {#if merging === undefined || merging === id}
                <button
                  class="button small"
                  aria-label="{merging === id ? 'Cancel merging' : 'Merge'} {name}"
                  onclick={() => (merging = merging === id ? undefined : id)}
                >
                  {merging === id ? 'Cancel' : 'Merge'}
                </button>
                {#if !session.hideNames}
                  <button
                    class="button small"
                    aria-label="Rename {name}"
                    aria-expanded={renaming === id}
                    onclick={() => (renaming = renaming === id ? undefined : id)}
                  >
                    Rename
                  </button>
                {/if}
                <button
                  class="button small"
                  aria-label="Delete {name}"
                  onclick={() => remove(id, name)}
                >
                  Delete
                </button>
              {:else}
                <button
                  class="button small primary"
                  aria-label="Same pupil: {name}"
                  onclick={() => merge(merging as number, id)}
                >
                  Same pupil
                </button>
              {/if}
            </div>
            {#if renaming === id}
              <form
                class="fields"
                onsubmit={(event) => {
                  event.preventDefault();
                  rename(id, event.currentTarget);
                }}
              >
                <label class="field">
                  New name
                  <input
                    class="input"
                    name="name"
                    value={name}
                    required
                    {@attach (box) => box.select()}
                  />
                </label>
                <button class="button primary">Save the name</button>
              </form>
            {/if}
            {#each byMain.get(id) ?? [] as { id: pupil } (pupil)}
              <div class="cluster small">
                <span class="name muted">Also {session.nameOf(pupil)}</span>
                <button
                  class="button small"
                  aria-label="Separate {session.nameOf(pupil)}"
                  onclick={() => session.edit({ kind: 'separate', pupil })}
                >
                  Separate
                </button>
              </div>
            {/each}
          </li>
        {:else}
          <li class="muted">Nobody has that name.</li>
        {/each}
      </ul>
    {/snippet}
  </ShowMore>
  <ConfirmDialog bind:this={confirm} />
</section>

<style>
  .name {
    flex: 1;
    min-width: 6rem;
  }
</style>
