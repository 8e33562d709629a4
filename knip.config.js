export default {
  entry: [
    // The Node build's inputs, and the script inside a SCORM package.
    'src/{engine,turtle-lab}.ts',
    'src/cli/main.ts',
    'src/server/marking/worker.ts',
    'src/scorm/launch.ts',
    // Shared code imports these by a game's id, which knip cannot follow.
    'src/games/*/{game,view,picture,controls}.ts',
    // Run by scripts/, which finds them by name.
    'tests/elements/*.test.ts',
    'bench/*.bench.ts',
  ],
};
