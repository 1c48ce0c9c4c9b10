<script lang="ts">
  const id = $props.id();
</script>

<section class="card stack tight" aria-labelledby={id}>
  <h2 {id}>What needs a server</h2>
  <p class="muted">These are too large for one file, or need storage that is private:</p>
  <ul>
    <li>Running Python programs and their tests. Here they are only read.</li>
    <li>The step classifier’s second opinion on a line of working.</li>
    <li>Matching by meaning, language models and the Lab.</li>
    <li>Keeping classes and quizzes from one day to the next without a backup file.</li>
  </ul>
  <p class="muted">
    For those, ask whoever looks after your computers to put Whywrong on a server.
  </p>
</section>

<style>
  ul {
    padding-left: var(--space-5);
    list-style: disc;
  }
</style>
