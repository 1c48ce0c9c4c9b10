// Firefox and WebKit as the system packages them. Both speak plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { Builder, By, Key, until, type WebDriver } from 'selenium-webdriver';
import { vi } from 'vitest';
import { GECKODRIVER } from '../../../scripts/test-models/cache.js';

const PATIENCE_MS = 60_000;

const onPath = (name: string) =>
  [...process.env.PATH!.split(delimiter), join(GECKODRIVER, 'bin')]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

interface Launch {
  command: (port: number) => string[];
  capabilities: object;
}

function firefox(): Launch | undefined {
  const [driver, binary] = [onPath('geckodriver'), onPath('firefox-esr') ?? onPath('firefox')];
  const prefs = {
    'app.update.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'toolkit.telemetry.enabled': false,
  };
  if (!driver || !binary) return undefined;
  const options = { binary, args: ['-headless'], prefs };
  return {
    command: (port) => [driver, '--port', String(port), '--websocket-port', '0'],
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': options },
  };
}

function webkit(): Launch | undefined {
  const [driver, display] = [onPath('WebKitWebDriver'), onPath('xvfb-run')];
  if (!driver || !display) return undefined;
  const binary = readdirSync('/usr/lib')
    .flatMap((arch) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find((path) => existsSync(path));
  const options = { binary, args: ['--automation'] };
  return {
    command: (port) => [display, '-a', driver, `--port=${port}`],
    capabilities: { browserName: 'MiniBrowser', 'webkitgtk:browserOptions': options },
  };
}

export const OTHER_BROWSERS = { Firefox: firefox(), WebKit: webkit() };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function launch({ command, capabilities }: Launch) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a group of its own, so that the browser and its display end with it.
  const child = spawn(program, args, { detached: true, stdio: 'ignore' });
  const stop = () => void process.kill(-child.pid!, 'SIGTERM');
  try {
    const address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${address}/status`), { timeout: PATIENCE_MS, interval: 200 });
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    return { user: userOf(driver), close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Finds things by the words that a person would see. */
function userOf(driver: WebDriver) {
  const find = (path: string) => driver.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS);
  const field = (label: string) => {
    const labelled = `//label[normalize-space()="${label}"]`;
    return find(`//*[@id=${labelled}/@for] | ${labelled}//*[self::input or self::textarea]`);
  };
  const failWithPage = (wanted: string) => async () => {
    const shown = await driver.executeScript('return document.body.innerText');
    throw new Error(`Waited in vain for: ${wanted}\nThe page says:\n${shown}`);
  };
  return {
    driver,
    field,
    until: (script: string, ...args: unknown[]) =>
      driver
        .wait(() => driver.executeScript(script, ...args), PATIENCE_MS)
        .catch(failWithPage(script)),
    sees: (text: string) =>
      find(`//body[contains(normalize-space(), "${text}")]`).catch(failWithPage(text)),
    async type(label: string, text: string) {
      const box = await field(label);
      await box.sendKeys(Key.chord(Key.CONTROL, 'a'), Key.BACK_SPACE);
      await box.sendKeys(text.replaceAll('\n', Key.ENTER));
    },
    async press(words: string) {
      const control = '*[self::button or self::a or self::summary][not(@disabled)]';
      await (await find(`//${control}[normalize-space()="${words}"]`)).click();
    },
    async chooses(button: string, path: string) {
      await (
        await find(`//button[normalize-space()="${button}"]/following::input[@type="file"]`)
      ).sendKeys(path);
    },
  };
}
