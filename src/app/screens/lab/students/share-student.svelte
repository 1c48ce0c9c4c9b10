<script lang="ts">
  import QrCode from '../../../components/qr-code.svelte';
  import { addressOf } from '../../../state/address';
  import { MOST_STUDENTS, student } from './hidden-student.svelte';

  const address = $derived(addressOf('lab', 'students', student.topic, String(student.number)));
  const link = $derived(location.origin + location.pathname + address);
  const isOnlyHere = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

  let typed = $derived<number | null>(student.number);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (typed !== null) student.open(student.topic, typed);
  }
</script>

<details>
  <summary>This is student {student.number}. Share them with a room</summary>
  <div class="stack">
    <form class="fields" {onsubmit}>
      <label class="field">
        Student number
        <input
          class="input"
          type="number"
          min="0"
          max={MOST_STUDENTS}
          required
          bind:value={typed}
        />
      </label>
      <button class="button">Open</button>
    </form>
    <p class="muted small">
      The same topic and number give the same student on every device, with no network.
      {#if isOnlyHere}The link works only on this computer, so read out the number.{/if}
    </p>
    <label class="field">
      Link to this student
      <input
        class="input"
        readonly
        value={link}
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
    <div class="code">
      <QrCode text={link} label="QR code of the link">
        {#snippet tooLong()}<p>This address is too long for a QR code.</p>{/snippet}
      </QrCode>
    </div>
  </div>
</details>

<style>
  summary {
    color: var(--accent);
    font-weight: 600;
  }

  .stack {
    margin-top: var(--space-3);
  }

  .code {
    justify-self: center;
    width: min(100%, 22rem);
  }
</style>
