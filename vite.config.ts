import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { SECURITY_HEADERS } from './src/hosting/security-headers';

export default defineConfig({
  // Relative addresses let the app run from a sub-folder.
  base: './',
  plugins: [svelte()],
  build: { outDir: 'dist/app' },
  preview: { headers: SECURITY_HEADERS },
});
