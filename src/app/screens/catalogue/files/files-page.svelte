<script lang="ts">
  import PageHeading from '../../../components/page-heading.svelte';
  import CatalogueTabs from '../catalogue-tabs.svelte';
  import DepartmentFile from './department-file.svelte';
  import SchoolFiles from './school-files.svelte';
</script>

<div class="stack loose">
  <PageHeading title="Share and import" tabTitle="Catalogue">
    Carry what your department knows to another device, or bring in your school’s own lists.
  </PageHeading>
  <CatalogueTabs current="files" />
  <DepartmentFile />
  <SchoolFiles />
</div>
