import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  // The same engine without a window's machinery, which makes each fresh profile much cheaper.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
  'chrome.exe',
  'msedge.exe',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** The path of Chromium, Chrome or Edge, or undefined when the machine has none. */
export function findBrowser(env = process.env): string | undefined {
  const chosen = env.WHYWRONG_BROWSER;
  if (chosen && !existsSync(chosen)) {
    throw new Error(`WHYWRONG_BROWSER names ${chosen}, which does not exist.`);
  }
  if (chosen) return chosen;

  const macApps = MAC_APPS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within(['/Applications', join(homedir(), 'Applications')], macApps),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_APPS),
  ].find((path) => existsSync(path));
}

function within(folders: (string | undefined)[], names: string[]): string[] {
  const known = folders.filter((folder): folder is string => Boolean(folder));
  return names.flatMap((name) => known.map((folder) => join(folder, name)));
}
