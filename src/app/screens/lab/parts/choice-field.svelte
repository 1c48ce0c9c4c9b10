<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value;
    choices: readonly (readonly [value: Value, text: string])[];
    onchange?: () => void;
  }

  let { label, value = $bindable(), choices, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select {id} class="input" bind:value {onchange}>
    {#each choices as [choice, text] (choice)}<option value={choice}>{text}</option>{/each}
  </select>
</div>
