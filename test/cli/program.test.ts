import { once } from 'node:events';
import { expect, test } from 'vitest';
import { scratch, start, whywrong } from './run-cli';

test('every command has help with an example', async () => {
  const { out } = await whywrong(['--help']);
  const names = [...out.split('Commands:')[1]!.matchAll(/^ {2}(\w+) {2,}/gm)].map(([, n]) => n!);
  expect(names).toEqual(expect.arrayContaining(['diagnose', 'rank', 'serve', 'bench']));
  for (const name of names) {
    const help = await whywrong([name, '--help']);
    expect(help.status).toBe(0);
    expect(help.out).toMatch(new RegExp(`Examples?:\\n.*whywrong ${name}`));
  }
});

test.each([
  [[], 'Usage:'],
  [['diagnos'], 'Did you mean diagnose?'],
  [['diagnose'], 'missing required argument'],
  [['diagnose', '1', '+', '1', '3'], 'too many arguments'],
  [['diagnose', '1+1', '3', '--jsno'], 'Did you mean --json?'],
  [['diagnose', '1+1', '3', '--decimal', 'dot'], 'point, comma'],
  [['diagnose', '1+1', '3', '--seed', '1.5'], 'whole number'],
  [['diagnose', '1+1', '3', '--model', 'llama'], 'needs --endpoint'],
  [['diagnose', '1+1'], 'If it is a question, add the answer'],
  [['diagnose', scratch, '--json'], 'it is a folder'],
  [['rank', 'absent.jsonl'], 'no such file'],
  [['rank', '-', '--catalogue', 'absent.csv'], 'absent.csv: there is no such file'],
  [['models', 'get'], 'Name the model'],
  [['serve', '--port', '70000'], 'from 0 to 65535'],
  [['bench', 'coverage'], 'Give --data'],
  [['bench', 'coverage', '--failures'], 'needs --split train'],
])('%j is a wrong call', async (args, message) => {
  const { status, out, err } = await whywrong(args);
  expect(err).toContain(message);
  expect({ status, out }).toEqual({ status: 2, out: '' });
});

test('the catalogue is listed, and can be searched', async () => {
  const all = (await whywrong(['catalogue', '--json'])).json();
  expect(Object.keys(all[0])).toEqual(
    expect.arrayContaining(['id', 'subject', 'belief', 'executable', 'sameAs']),
  );
  const some = (await whywrong(['catalogue', 'FRACTION', '--json'])).json();
  expect(some.length).toBeGreaterThan(0);
  expect(some.length).toBeLessThan(all.length);
});

test('serve gives out the built app', async () => {
  const [line] = await once(start(['serve', '--port', '0']).stdout, 'data');
  const response = await fetch(/http:\S+/.exec(String(line))![0]);
  expect(await response.text()).toContain('<html');
});
