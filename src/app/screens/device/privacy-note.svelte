<script lang="ts">
  import { DOWNLOAD_HOSTS } from '../../../hosting/security-headers';

  const hosts = new Intl.ListFormat('en-GB').format(DOWNLOAD_HOSTS);
</script>

<section class="card stack tight" aria-labelledby="privacy">
  <h2 id="privacy">What leaves this device</h2>
  <p class="muted">
    Only a request for a model, when you ask for one. The part that makes it never sees students’
    work.
  </p>
  <p class="muted small">
    For downloads from Hugging Face, a web filter must allow {hosts}. A star stands for any number
    of parts.
  </p>
</section>
