import '@fontsource-variable/figtree/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import { startServiceWorker } from './bridge/offline';
import App from './shell/app.svelte';
import { settings } from './state/settings.svelte';

// Storing the app fetches every screen, so it waits until the first one is in use.
const OFFLINE_DELAY_MS = 5000;

mount(App, { target: document.body });
void settings.load();
setTimeout(startServiceWorker, OFFLINE_DELAY_MS);
