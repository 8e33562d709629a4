export default {
  entry: [
    // What package.json exports, before it is built.
    'src/{engine,turtle-lab}.ts',
    // Shared code imports these by a game's id, which knip cannot follow.
    'src/games/*/{game,view,picture,controls}.ts',
    // Built apart from the site.
    'src/app/site/service-worker.ts',
    'bench/bare-page/main.ts',
    // Run by scripts/, which finds them by name.
    'tests/elements/*.test.ts',
    'bench/*.bench.ts',
    // `build:types` names these configs, and makes the package's types from the tag's public surface.
    'build/{manifest.config.js,types.config.cjs}',
    'src/app/tag/public-tag.ts',
    // The package's test builds this app outside the checkout.
    'tests/journeys/react-app/{app.tsx,main.jsx}',
  ],
  // Part of Linux. A test stops the server's files from growing with it.
  ignoreBinaries: ['prlimit'],
};
