import { findFile } from '../../../src/cli/serve/find-file';
import { readFile } from 'node:fs/promises';
import { mediaTypeOf } from '../../../src/cli/serve/media-types';
import { serveForTest } from '../../models/loopback';

/** A static host that sends only the headers that it is given, with the app under /maths/. It can be a proxy too. */
export async function bareHost(folder: string, headers: Record<string, string> = {}) {
  let isUp = true;
  const origin = await serveForTest(async (request, response) => {
    if (!isUp) return void response.destroy();
    const { pathname } = new URL(request.url!, origin);
    const file = pathname.startsWith('/maths/') && (await findFile(folder, pathname.slice(6)));
    if (!file) return void response.writeHead(404).end();
    response.writeHead(200, { ...headers, 'content-type': mediaTypeOf(file.path) });
    response.end(await readFile(file.path));
  });
  return { origin, url: `${origin}/maths/`, stop: () => void (isUp = false) };
}
