<script lang="ts">
  import PageHeading from '../../components/page-heading.svelte';
  import { addressOf } from '../../state/address';
</script>

<div class="stack loose">
  <PageHeading title="Page not found">The link may be mistyped or out of date.</PageHeading>
  <p class="cluster">
    <a class="button primary" href={addressOf()}>Check an answer</a>
    <a class="button" href={addressOf('catalogue')}>Browse the catalogue</a>
  </p>
</div>
