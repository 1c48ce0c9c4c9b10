import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { withKitMark } from '../../hosting/kit-mark';
import { headersFor } from '../../hosting/security-headers';
import { readRange } from './byte-range';
import { findFile, type FoundFile } from './find-file';
import { mediaTypeOf } from './media-types';

export interface Site {
  /** The built app. */
  appFolder: string;
  /** Given out under `/models/`. */
  modelsFolder?: string;
  /** Whether the app should take its models from here, unless the user chooses otherwise. */
  offersModels?: boolean;
}

const MODELS_PREFIX = '/models/';
// The models folder may be one that holds other things too, such as a teacher's own.
const MODEL_WEIGHTS = /\.(gguf|onnx|wasm)$|\/params_shard_\d+\.bin$/;
const MODEL_SETTINGS =
  /\/((mlc-chat-)?config|tokenizer(_config)?|tensor-cache|[\w-]*manifest)\.json$|\/tokenizer\.model$/;

export async function respond(site: Site, request: IncomingMessage, response: ServerResponse) {
  const urlPath = decodePath(request.url ?? '/');
  for (const [name, value] of Object.entries(headersFor(urlPath ?? '')))
    response.setHeader(name, value);

  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return refuse(response, 405);
  }
  if (urlPath === null) return refuse(response, 400);

  // No fallback to index.html: a model runtime would cache the page as the file that it asked for.
  const file = await locate(site, urlPath);
  if (!file) return refuse(response, 404);

  // Vite puts a hash of the content in the name of every asset.
  const isAsset = urlPath.startsWith('/assets/');
  response.setHeader('Cache-Control', isAsset ? 'max-age=31536000, immutable' : 'no-cache');
  response.setHeader('Content-Type', mediaTypeOf(urlPath.endsWith('/') ? file.path : urlPath));
  if (site.offersModels && (urlPath === '/' || urlPath === '/index.html'))
    return void response.end(withKitMark(await readFile(file.path, 'utf8')));
  return sendFile(file, request, response);
}

function decodePath(url: string): string | null {
  try {
    return decodeURIComponent(url.replace(/\?.*/s, ''));
  } catch {
    return null;
  }
}

async function locate(site: Site, urlPath: string): Promise<FoundFile | null> {
  const inApp = await findFile(site.appFolder, urlPath);
  if (inApp || !site.modelsFolder || !urlPath.startsWith(MODELS_PREFIX)) return inApp;
  if (!MODEL_WEIGHTS.test(urlPath) && !MODEL_SETTINGS.test(urlPath)) return null;
  return findFile(site.modelsFolder, urlPath.slice(MODELS_PREFIX.length));
}

async function sendFile(file: FoundFile, request: IncomingMessage, response: ServerResponse) {
  const { size, mtimeMs } = file.stats;
  const tag = `"${size}-${Math.round(mtimeMs)}"`;
  response.setHeader('ETag', tag);
  response.setHeader('Accept-Ranges', 'bytes');
  if (request.headers['if-none-match'] === tag) return void response.writeHead(304).end();

  const isSameFile = (request.headers['if-range'] ?? tag) === tag;
  const range = isSameFile ? readRange(request.headers.range, size) : 'whole';
  if (range === 'unsatisfiable') {
    response.setHeader('Content-Range', `bytes */${size}`);
    return refuse(response, 416);
  }

  if (range === 'whole') {
    response.writeHead(200, { 'Content-Length': size });
  } else {
    response.writeHead(206, {
      'Content-Length': range.end - range.start + 1,
      'Content-Range': `bytes ${range.start}-${range.end}/${size}`,
    });
  }
  if (request.method === 'HEAD') return void response.end();
  return pipeline(createReadStream(file.path, range === 'whole' ? {} : range), response);
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
  });
  response.end(`${STATUS_CODES[status]}\n`);
}
