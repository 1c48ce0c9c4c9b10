import { headersFor, SECURITY_HEADERS } from '../../hosting/security-headers';

const POLICY = 'Content-Security-Policy';
const LLAMA = '\nBuilt with Llama. Its licence and notice are beside its weights, in models/.';

/** For whoever installs the kit. The headers come from the same table that `serve` uses. */
export function readMe(paths: string[], modelNames: string[], hasLlama: boolean): string {
  const common = Object.entries(SECURITY_HEADERS).map(([name, value]) => `  ${name}: ${value}`);
  const special = paths
    .filter((path) => headersFor(path) !== SECURITY_HEADERS)
    .map((path) => `  ${path}\n    ${POLICY}: ${headersFor(path)[POLICY]}`);

  return `Whywrong kit
============

This folder is a whole web site. It needs no internet, database or server-side code.
Models in it: ${modelNames.join(', ') || 'none'}.${hasLlama ? LLAMA : ''}

1. Check the copy, in this folder:  sha256sum -c SHA256SUMS
2. Put the folder on any static web server, at the top of a site or in a sub-folder.
   Serve .js and .mjs as text/javascript, and .wasm as application/wasm.
   A missing file must give a 404, and not the home page.
3. Open it in a browser. The Device screen says what works there, and adds the models.

Use https if you can. Over plain http, browsers allow no stored models and no offline use.

whywrong.html needs no server: copy it to a memory stick and double-click it.

Headers
-------

Send these with every file. Over https, the app supplies them itself if you do not.

${common.join('\n')}

These files need a policy of their own, in place of the one above:

${special.join('\n')}
`;
}
