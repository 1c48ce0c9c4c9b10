<script lang="ts">
  import { LAB_TOOLS, type ScreenProps } from '../../routes';
  import TabbedScreen from '../../shell/tabbed-screen.svelte';

  let { path }: ScreenProps = $props();
</script>

<TabbedScreen screen="lab" label="Lab tools" tabs={LAB_TOOLS} {path} />
