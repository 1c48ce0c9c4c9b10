// The `prepare` script. An install from a git URL runs no other script that could fill dist/.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command, npm_config_local_prefix = '.', npm_config_global } = process.env;

// npm also runs it after installing this project's own packages. `npm start` and `npm test` build
// for themselves, and the build installs when it must, so building then would repeat or recurse.
const isOwnInstall =
  npm_command !== 'pack' &&
  npm_command !== 'publish' &&
  npm_command !== 'link' &&
  npm_config_global !== 'true' &&
  realpathSync(npm_config_local_prefix) === realpathSync('.');

// npm 10 runs `prepare` even when told to ignore scripts.
const isIgnored = process.env.npm_config_ignore_scripts === 'true';

if (!isOwnInstall && !isIgnored) {
  // The outer command's flags are not meant for the install that the build may need.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  // Standard output is left to `npm pack`, since callers read the file's name from it.
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr], env });
}
