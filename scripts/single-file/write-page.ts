import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const ICON = new URL('../../public/icon.svg', import.meta.url);

/** What keeps everything in one script and one style sheet. */
export const ONE_FILE_BUILD = {
  assetsInlineLimit: () => true,
  cssCodeSplit: false,
  modulePreload: false,
  chunkSizeWarningLimit: 5000,
  reportCompressedSize: false,
};

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Workers that start from a blob inherit this policy, so no part of the file can make a request. */
function policyFor(script: string, style: string): string {
  return [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    'worker-src blob:',
    'connect-src data:',
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function pageOf(code: string, style: string, licences: string, body: string): string {
  // Either tag, even inside a string, would change where the browser thinks the script ends.
  const script = code.replace(/<(?=\/?script)/gi, '\\x3C');
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Whywrong</title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(ICON, 'base64')}">
<style>${style}</style>
</head>
<body spellcheck="false">
<noscript>Whywrong does all its work in your browser, so it needs JavaScript.</noscript>
${body}<script>${script}</script>
<template id="licences">${licences.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</template>
</body>
</html>
`;
}

/** Replaces the build's files with one page that holds them all. `body` is HTML to go before its script. */
export function writePage(fileName: string, body = ''): Plugin {
  return {
    name: 'single-file-html',
    enforce: 'post',
    generateBundle(_, bundle) {
      let script = '';
      let style = '';
      let licences = '';
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === 'chunk' && file.isEntry) script = file.code;
        else if (file.type === 'asset' && name.endsWith('.css')) style += file.source;
        else if (file.type === 'asset' && name === 'licences.txt') licences += file.source;
        else this.error(`${name} would be left outside the single file.`);
        Reflect.deleteProperty(bundle, name);
      }
      this.emitFile({ type: 'asset', fileName, source: pageOf(script, style, licences, body) });
    },
  };
}
