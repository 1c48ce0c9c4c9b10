import '@fontsource-variable/figtree/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './shell/app.svelte';
import { settings } from './state/settings.svelte';

mount(App, { target: document.body });
void settings.load();
