const TESTS = '\\.test\\.tsx?$';

/** Imports run one way: each layer may use those below it, and none above. */
const LAYERS = [
  ['hosts'],
  ['api'],
  ['store', 'formats', 'rosters', 'campaigns', 'opponent', 'games'],
  ['engine', 'content', 'grid', 'table'],
];

const inMain = (folders) => `^main/(${folders.join('|')})/`;

const layerRules = LAYERS.slice(1).map((layer, index) => ({
  name: `${layer[0]}-layer-imports-nothing-above`,
  from: { path: inMain(layer), pathNot: TESTS },
  to: { path: inMain(LAYERS.slice(0, index + 1).flat()) },
}));

const rules = [
  ...layerRules,
  { name: 'no-cycle', from: {}, to: { circular: true } },
  {
    name: 'renderer-imports-only-shared',
    from: { path: '^renderer/', pathNot: TESTS },
    to: { path: '^(main|scripts|e2e)/' },
  },
  {
    name: 'renderer-and-shared-have-no-node',
    from: { path: '^(renderer|shared)/', pathNot: TESTS },
    to: { dependencyTypes: ['core'] },
  },
  { name: 'main-never-imports-the-renderer', from: { path: '^main/' }, to: { path: '^renderer/' } },
  {
    name: 'shared-imports-neither-side',
    from: { path: '^shared/' },
    to: { path: '^(main|renderer)/' },
  },
  {
    name: 'a-game-imports-no-other-game',
    from: { path: '^(main|renderer)/games/([^/]+)/' },
    to: { path: '^$1/games/[^/]+/', pathNot: '^$1/games/$2/' },
  },
  {
    name: 'games-are-reached-through-the-registry',
    from: { path: '^(main|renderer)/', pathNot: ['^(main|renderer)/games/', TESTS] },
    to: { path: '^$1/games/[^/]+/' },
  },
  {
    name: 'only-the-api-and-the-worker-know-the-registry',
    from: { path: '^main/', pathNot: ['^main/api/', '^main/opponent/worker\\.ts$', TESTS] },
    to: { path: '^main/games/registry\\.ts$' },
  },
  {
    name: 'only-the-store-has-sql',
    from: { pathNot: ['^main/store/', TESTS] },
    to: { path: 'node_modules/(@types/)?better-sqlite3/' },
  },
  {
    name: 'only-its-host-imports-electron',
    from: { pathNot: '^main/hosts/electron/' },
    to: { path: 'node_modules/electron/' },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
