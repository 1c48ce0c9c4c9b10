<script lang="ts">
  import type { Route } from '../route';
  import { FOR_STAFF, FOR_STUDENTS } from '../routes';
  import { addressOf } from '../state/address';

  let { current, onskip }: { current?: Route; onskip: () => void } = $props();

  // The page knows where it is: beside the app, or inside the single file.
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;
</script>

{#snippet links(routes: readonly Route[])}
  {#each routes as route (route.name)}
    <a href={addressOf(route.name)} aria-current={route === current ? 'page' : undefined}>
      {route.label}
    </a>
  {/each}
{/snippet}

<header>
  <!-- A button, because a link to #main would change the route. -->
  <button class="button skip" onclick={onskip}>Skip to content</button>
  <a class="brand" href={addressOf()}>
    <img src={icon} alt="" width="32" height="32" />
    Whywrong
  </a>
  <nav aria-label="Screens" class="screen-only">
    <div class="students">{@render links(FOR_STUDENTS)}</div>
    <div class="staff small" role="group" aria-labelledby="for-staff">
      <span id="for-staff" class="muted">For staff:</span>
      {@render links(FOR_STAFF)}
    </div>
  </nav>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-3) var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .skip {
    position: absolute;
  }

  .skip:not(:focus) {
    translate: 0 -10rem;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: inherit;
    font-size: var(--text-large);
    font-weight: 750;
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  img {
    width: 2rem;
    height: 2rem;
  }

  nav {
    display: contents;
  }

  nav div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .students {
    margin-inline: var(--space-4) auto;
  }

  #for-staff {
    margin-inline-end: var(--space-1);
  }

  nav a {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
  }

  nav a:hover {
    color: var(--ink);
  }

  nav a[aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
  }

  /* Two short rows on a phone, so that the screen itself starts near the top. */
  @media (max-width: 30rem) {
    header {
      gap: 0;
      padding-block: var(--space-2) var(--space-1);
    }

    .brand {
      gap: var(--space-1);
      font-size: 1rem;
    }

    .students {
      margin: 0;
      font-size: var(--text-small);
    }

    .staff {
      flex-basis: 100%;
      justify-content: end;
    }

    nav a {
      padding-inline: 0.4rem;
    }

    .staff a {
      padding-block: var(--space-1);
      font-weight: 500;
    }
  }

  @media (forced-colors: active) {
    nav a[aria-current] {
      text-decoration: underline;
    }
  }
</style>
