<script lang="ts">
  import type { ScreenProps } from '../../route';
  import TabbedScreen from '../../shell/tabbed-screen.svelte';
  import { CHECK_MODES } from './modes';

  let { path }: ScreenProps = $props();
</script>

<TabbedScreen screen="check" label="What to check" tabs={CHECK_MODES} {path} />
