<!-- @component A table whose first row and first column are headings. -->
<script lang="ts">
  import TableScroll from '../../class/parts/table-scroll.svelte';

  let { label, rows }: { label: string; rows: (string | number)[][] } = $props();
</script>

<TableScroll {label}>
  <table class="data-table">
    <thead>
      <tr>
        {#each rows[0] ?? [] as heading (heading)}<th scope="col">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(1) as [name, ...cells], row (row)}
        <tr>
          <th scope="row">{name}</th>
          {#each cells as cell, column (column)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</TableScroll>

<style>
  td,
  thead th {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  th {
    overflow-wrap: normal;
  }
</style>
