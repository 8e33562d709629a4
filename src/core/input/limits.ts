/** Everything that bounds input and work. docs/embedders/formats.md lists these. */
export const LIMITS = {
  /** Characters in one file. */
  fileSize: 20_000_000,
  /** Squares along one side of a board. */
  boardSide: 2001,
  boards: 32,
  levelsInCourse: 5000,
  statements: 1_000_000,
  /** Blocks, conditions and sums inside one another. */
  nesting: 100,
  /** The count of a repeat. */
  count: 1_000_000,
  /** The size of any number that a program works out. */
  number: 999_999_999,
  nameLength: 60,
  /** Statements in the block editor, which draws each block inside the one above it. */
  editorBlocks: 500,
  callDepth: 500_000,
  /** Commands run on one board. */
  commands: 20_000_000,
  /** Ticks of a real-time game, or inputs of a recording: an hour of play. */
  ticks: 216_000,
} as const;
