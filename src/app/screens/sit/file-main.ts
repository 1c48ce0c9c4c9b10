// The start of the one file that a teacher hands out.
import '../../styles/all';
import { mount } from 'svelte';
import { PAPER_ID } from './paper-slot';
import SitScreen from './sit-screen.svelte';

const packed = document.getElementById(PAPER_ID)?.dataset.packed ?? '';
mount(SitScreen, { target: document.body, props: { path: [packed] } });
