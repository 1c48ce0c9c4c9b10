<script lang="ts">
  import type { Picture } from '../../formats/quiz/quiz';

  let { picture }: { picture: Picture | undefined } = $props();
</script>

{#if picture}<img src={picture.data} alt={picture.description || 'The question’s picture'} />{/if}

<style>
  img {
    justify-self: start;
    max-width: 100%;
    max-height: 18em;
    border-radius: var(--radius);
  }
</style>
