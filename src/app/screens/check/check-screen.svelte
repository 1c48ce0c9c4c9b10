<script lang="ts">
  import { CHECK_MODES, type ScreenProps } from '../../routes';
  import TabbedScreen from '../../shell/tabbed-screen.svelte';

  let { path }: ScreenProps = $props();
</script>

<TabbedScreen screen="check" label="What to check" tabs={CHECK_MODES} {path} />
