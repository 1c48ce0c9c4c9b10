import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../domain/input-error';
import { respond, type Site } from './respond';

export interface ServerOptions extends Site {
  /** 0 takes any free port. */
  port: number;
  host?: string;
}

export interface RunningServer {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = '127.0.0.1' } = options;
  if (!existsSync(join(options.appFolder, 'index.html'))) {
    throw new InputError(`There is no built app in ${options.appFolder}. Run "npm run build".`);
  }

  const server = createServer((request, response) => {
    // A reader that goes away in mid-file must not stop the server.
    respond(options, request, response).catch(() => response.destroy());
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new InputError(whyNotListening(error as NodeJS.ErrnoException, host, port));
  }

  const address = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${address.port}/`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function whyNotListening(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is taken. Choose another with --port, or any free one with --port 0.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine.`;
    default:
      return `Cannot listen on ${host}:${port}: ${error.message}`;
  }
}
