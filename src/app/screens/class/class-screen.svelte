<script lang="ts">
  import type { ScreenProps } from '../../route';
  import BackupsPage from './backups-page.svelte';
  import ClassPage from './class-page.svelte';
  import './class.css';
  import ImportPreview from './import/import-preview.svelte';
  import { importing } from './import/import-session.svelte';
  import SideBySide from './side-by-side.svelte';
  import ClassStart from './start/class-start.svelte';

  let { path }: ScreenProps = $props();

  const id = $derived(path[0]);
</script>

<!-- To translate a page, a browser may send its text to a server. -->
<div translate="no">
  {#if id === 'import' && importing.preview}
    <ImportPreview preview={importing.preview} />
  {:else if id === undefined || id === 'import'}
    <ClassStart />
  {:else if id === 'backups'}
    <BackupsPage />
  {:else if id === 'compare'}
    <SideBySide />
  {:else}
    {#key id}<ClassPage {id} path={path.slice(1)} />{/key}
  {/if}
</div>
