<script lang="ts">
  import PageHeading from '../components/page-heading.svelte';
  import type { ScreenProps } from '../route';
  import SavedData from '../screens/device/saved-data.svelte';
  import NeedsServer from './needs-server.svelte';

  // eslint-disable-next-line no-empty-pattern -- Device has no pages below it.
  let {}: ScreenProps = $props();
</script>

<div class="stack loose">
  <PageHeading title="This device">
    You are using Whywrong as a single file, with no network. Other files on this computer could
    read what it stored in the browser, so it stores nothing there. To keep your work, download a
    backup, and restore it next time.
  </PageHeading>
  <div class="stack">
    <SavedData />
    <NeedsServer />
  </div>
</div>
