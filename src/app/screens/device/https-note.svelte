<script lang="ts">
  const id = $props.id();
</script>

<section class="card stack tight" aria-labelledby={id}>
  <h2 {id}>What https would add</h2>
  <p class="muted">
    This site uses plain http. Check, Python, the step classifier, Class, Quiz and the Catalogue all
    work. Browsers keep these for https sites:
  </p>
  <ul>
    <li>Installing Whywrong, and using it when the server cannot be reached.</li>
    <li>The matching model and language models, and the parts of the Lab that use them.</li>
    <li>A promise not to clear saved classes when space runs low. Keep a backup.</li>
    <li>Protection against anyone on the network changing the app on its way here.</li>
  </ul>
</section>

<style>
  ul {
    padding-left: var(--space-5);
    list-style: disc;
  }
</style>
