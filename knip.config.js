export default {
  entry: [
    // What package.json exports, before it is built.
    'src/{engine,turtle-lab}.ts',
    // Shared code imports these by a game's id, which knip cannot follow.
    'src/games/*/{game,view,picture,controls}.ts',
    // Run by scripts/, which finds them by name.
    'tests/elements/*.test.ts',
    'bench/*.bench.ts',
  ],
};
