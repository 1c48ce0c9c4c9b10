<script lang="ts">
  import type { ScreenProps } from '../../route';
  import TabbedScreen from '../../shell/tabbed-screen.svelte';
  import { LAB_TOOLS } from './tools';

  let { path }: ScreenProps = $props();
</script>

<TabbedScreen screen="lab" label="Lab tools" tabs={LAB_TOOLS} {path} />
