<script lang="ts">
  import Notice from '../notice.svelte';

  let { title }: { title: string } = $props();
</script>

<div role="status" tabindex="-1" {@attach (element) => element.focus()}>
  <Notice tone="good" {title} />
</div>
