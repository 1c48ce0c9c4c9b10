// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the packages.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const INSTALLED = 'node_modules/.package-lock.json';

const upToDate =
  existsSync(INSTALLED) && statSync(INSTALLED).mtimeMs >= statSync('package-lock.json').mtimeMs;

// Older versions of npm ignore `allowScripts`, and onnxruntime-node would then fetch CUDA files.
const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' };

if (!upToDate) execSync('npm ci --include=dev', { stdio: 'inherit', env });
