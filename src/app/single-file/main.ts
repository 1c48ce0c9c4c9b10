import '../styles/all';
import { mount, unmount } from 'svelte';
import App from '../shell/app.svelte';
import { settings } from '../state/settings.svelte';
import FileBar from './file-bar.svelte';
import { beforeFreshStart } from './fresh-start';

const app = mount(App, { target: document.body, props: { Bar: FileBar } });
beforeFreshStart(() => void unmount(app));
void settings.load();
