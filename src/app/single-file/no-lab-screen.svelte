<script lang="ts">
  import PageHeading from '../components/page-heading.svelte';
  import type { ScreenProps } from '../route';
  import NeedsServer from './needs-server.svelte';

  // eslint-disable-next-line no-empty-pattern -- Every address in the Lab shows this.
  let {}: ScreenProps = $props();
</script>

<div class="stack loose">
  <PageHeading title="Lab">The Lab is not part of this single file.</PageHeading>
  <NeedsServer />
</div>
