// A folder imports only from rows above its own. docs/architecture.md says what each is for.
const LAYERS = [
  ['domain'],
  ['ports', 'hosting'],
  ['maths', 'python', 'adapters', 'jobs'],
  ['reading', 'misconceptions', 'formats', 'retrieval', 'training'],
  ['replay'],
  ['methods', 'pictures'],
  ['working'],
  ['explain'],
  ['department'],
  ['classroom', 'quiz', 'bench'],
  ['device', 'practise'],
  ['lab'],
  ['app', 'cli'],
];

const inFolders = (folders) => `^src/(${folders.join('|')})/`;
const TOP = [inFolders(LAYERS.at(-1)), '^workers/'];

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => ({
    name: `${folder}-imports-lower-layers`,
    from: { path: inFolders([folder]) },
    to: { path: inFolders(LAYERS.slice(depth).flat()), pathNot: inFolders([folder]) },
  })),
);

const forbidden = [
  ...layerRules,
  {
    name: 'no-cycles',
    from: { path: '^((?:src|workers)/.+)$' },
    // A Svelte component draws a tree by importing itself.
    to: { circular: true, pathNot: '^$1$' },
  },
  {
    name: 'a-task-knows-nothing-of-how-it-is-done',
    from: { path: '^src/maths/(task|moves)/' },
    to: { path: '^src/maths/(work|answers|compare)/' },
  },
  {
    name: 'replay-takes-tasks-and-reads-no-english',
    from: { path: inFolders(['replay']) },
    to: { path: inFolders(['reading']) },
  },
  {
    name: 'only-the-top-imports-adapters-and-workers',
    from: { pathNot: [...TOP, '^src/adapters/'] },
    to: { path: ['^src/adapters/', '^workers/'] },
  },
  {
    name: 'core-uses-no-node-api',
    from: { pathNot: ['^src/cli/', '^src/adapters/'] },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'every-folder-has-a-layer',
    from: {},
    to: { path: '^src/[^/]+/', pathNot: inFolders(LAYERS.flat()) },
  },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: 'error' })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
