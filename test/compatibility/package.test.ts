import { execFile, spawn } from 'node:child_process';
import { copyFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { browserTest } from '../e2e/harness/browser-test';
import { check, heading } from '../e2e/harness/check-page';

// A git install fetches the build tools and builds, so it has a script of its own.
const isFromGit = process.env.npm_lifecycle_event === 'test:git';

const project = mkdtempSync(join(tmpdir(), 'whywrong-package-'));
const program = join(project, 'node_modules/.bin/whywrong');
// Under `npm test`, these variables would point npm back at the checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(?!config_(registry|userconfig)$)/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  ...(!isFromGit && { npm_config_cache: join(project, 'cache'), npm_config_offline: 'true' }),
  XDG_CACHE_HOME: project,
};

async function run(command: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd: project, env }).catch(
    (error) => expect.fail(`${error.message}\n${error.stdout}`),
  );
  return stdout;
}

async function tarball(): Promise<string> {
  return `./${(await run('npm', 'pack', resolve('.'), '--ignore-scripts', '--silent')).trim()}`;
}

/** A repository of its own, so that changes which are not yet committed are tested too. */
async function gitUrl(): Promise<string> {
  const source = join(project, 'source');
  const isSource = (path: string) => !['node_modules', 'dist', '.git'].includes(basename(path));
  cpSync('.', source, { recursive: true, filter: isSource });
  const git = ['-C', source, '-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  for (const step of ['init', 'add --all', 'commit --quiet --no-verify --message=Source']) {
    await run('git', ...git, ...step.split(' '));
  }
  return `git+${pathToFileURL(source)}`;
}

beforeAll(async () => {
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await run('npm', 'install', await (isFromGit ? gitUrl() : tarball()), '--no-audit');
}, 600_000);

afterAll(() => rmSync(project, { recursive: true }));

test(`the package came from ${isFromGit ? 'a git URL' : 'a tarball'}`, () => {
  const { dependencies } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
  expect(dependencies.whywrong).toMatch(isFromGit ? /^git\+file:/ : /\.tgz$/);
});

test('the installed command diagnoses, classifies and runs Python', async () => {
  const json = async (...args: string[]) => JSON.parse(await run(program, ...args, '--json'));
  expect((await json('diagnose', '2/3 + 1/4', '3/7')).findings[0].id).toBe('adds-tops-and-bottoms');
  expect((await json('classify', 'x + 4 = 8', 'x + 4 + 4 = 8 + 4')).class).toBe(
    'SUBTRACT_TO_REMOVE',
  );

  const code = 'def shout(s):\n    s.upper()\n    return s\n';
  const programs = [{ code, tests: "assert shout('a') == 'A'" }];
  writeFileSync(join(project, 'student.jsonl'), JSON.stringify({ programs }));
  expect((await json('mine', 'student.jsonl')).findings[0].evidence).toBe('replayed');
}, 180_000);

browserTest(
  'the installed command serves the app, and not the package around it',
  async ({ app }) => {
    const server = spawn(program, ['serve', '--port', '0'], { cwd: project, env });
    onTestFinished(() => void server.kill());
    let said = '';
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => (said += text));
    const address = () => /http:\/\/127\.0\.0\.1:\d+\//.exec(said)?.[0];
    await expect.poll(address, { timeout: 50_000 }).toBeDefined();

    const page = await app.newPage();
    await page.goto(address()!);
    await check(page, '2/3 + 1/4', '3/7');
    await heading(page, 'Now try this one').waitFor();
    for (const path of ['package.json', '..%2F..%2Fpackage.json', '..%2Fnode%2Fwhywrong.js']) {
      expect((await fetch(address() + path)).status, path).toBe(404);
    }
  },
);

test('a typed program compiles against the library, and gets the same results as ever', async () => {
  copyFileSync('test/fixtures/package/use.mts', join(project, 'use.mts'));
  const compiler = resolve('node_modules/typescript/bin/tsc');
  const flags = '--strict --module nodenext --lib es2022,webworker --skipDefaultLibCheck';
  await run(process.execPath, compiler, ...flags.split(' '), 'use.mts');

  expect(JSON.parse(await run(process.execPath, 'use.mjs'))).toEqual({
    diagnose: ['incorrect', '11/12', 'adds-tops-and-bottoms'],
    catalogue: 'maths',
    checkWorking: 2,
    distractors: '3/7',
    simulate: '3/7',
    rank: ['tops', 'area'],
    verdicts: [
      ['Ada', 'incorrect'],
      ['Bo', 'correct'],
    ],
    holders: ['Ada'],
    mine: 'functions-need-no-def',
    programs: expect.arrayContaining(['functions-need-no-def']),
    classify: 'SUBTRACT_TO_REMOVE',
    refused: true,
  });
}, 180_000);

test.each([
  ['node', ['commander', 'pyodide', 'valibot']],
  ['app', ['svelte', '@fontsource-variable/figtree', 'pyodide', '@mlc-ai/web-llm', 'papaparse']],
])('dist/%s carries its licences, and each is one that the docs allow for', (build, names) => {
  const text = readFileSync(
    join(project, `node_modules/whywrong/dist/${build}/licences.txt`),
    'utf8',
  );
  const packages = [...text.matchAll(/^Package: (\S+) \S+ \((.*)\)$/gm)];
  expect(packages.map(([, name]) => name)).toEqual(expect.arrayContaining(names));
  expect(text).toMatch(/CogTutorBugs[^]*CC BY 4\.0/);

  const docs = readFileSync('docs/licences.md', 'utf8');
  const licences = packages.flatMap(([, , licence]) => licence.split(/[()]| AND | OR /));
  expect(licences.filter((licence) => !docs.includes(licence))).toEqual([]);
});
