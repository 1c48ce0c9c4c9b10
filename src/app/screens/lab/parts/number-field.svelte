<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: 'any';
  }

  let { label, value = $bindable(), ...limits }: Props = $props();
</script>

<label class="field">
  {label}
  <input class="input" type="number" required {...limits} bind:value />
</label>

<style>
  .field {
    flex-basis: 7rem;
  }
</style>
