import './styles/all';
import { mount, unmount } from 'svelte';
import { hostSendsNoPolicy, reloadUnderServiceWorker } from './bridge/offline';
import { reloadWhenAsked } from './bridge/other-tabs';
import App from './shell/app.svelte';
import FirstVisit from './shell/first-visit.svelte';
import UpdateBar from './shell/update-bar.svelte';
import { settings } from './state/settings.svelte';

async function start(): Promise<void> {
  // No screen, and so no worker, starts until the policy is in force, wherever it can be.
  if (await hostSendsNoPolicy()) {
    const waiting = mount(FirstVisit, { target: document.body });
    if (await reloadUnderServiceWorker()) return;
    await unmount(waiting);
  }
  mount(App, { target: document.body, props: { Bar: UpdateBar } });
  reloadWhenAsked();
  void settings.load();
}

void start();
