<script lang="ts">
  import BackLink from '../../components/back-link.svelte';
  import BackupCard from '../../components/backup/backup-card.svelte';
  import ErasureWarning from '../../components/backup/erasure-warning.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import { addressOf } from '../../state/address';
</script>

<div class="stack loose">
  <BackLink href={addressOf('class')} label="All classes" />
  <PageHeading title="Back up and restore" tabTitle="Class">
    Your classes are kept only in this browser. A backup keeps them safe, or moves them to another.
  </PageHeading>
  <ErasureWarning />
  <BackupCard />
</div>
