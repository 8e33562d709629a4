import { Option, type Command } from 'commander';
import { within } from '../../core/input/input-error.ts';
import { countBlocks } from '../../core/language/program.ts';
import { Budget } from '../../core/solver/budget.ts';
import { DEFAULT_TIME_LIMIT_MS, MEASURES, solvePuzzle, type Measure } from '../../core/solver/solve.ts';
import { FALLBACK_LANGUAGE } from '../../core/text/catalogue.ts';
import { EXIT } from './exit-codes.ts';
import { positiveNumber } from './positive-number.ts';
import { LEVEL_OPTION, readPuzzle } from './read-puzzle.ts';
import { texts } from './texts.ts';

interface Options {
  readonly fewest: Measure;
  readonly timeLimit: number;
  readonly level?: string;
  readonly json?: boolean;
}

export function addSolveCommand(cli: Command): void {
  cli
    .command('solve')
    .description('search for the shortest win; exits 0 if it finds a win and 1 if not')
    .argument('<file>', 'a level, a Robot Turtles save or a Sokoban collection')
    .addOption(new Option('--fewest <what>', 'what to count').choices(MEASURES).default('blocks'))
    .option('--time-limit <seconds>', 'how long to search', positiveNumber, DEFAULT_TIME_LIMIT_MS / 1000)
    .option(...LEVEL_OPTION)
    .option('--json', 'print the status and the program as JSON')
    .action((path: string, { fewest, timeLimit, level, json }: Options) => {
      const puzzle = readPuzzle(path, level);
      const budget = new Budget({ timeLimitMs: timeLimit * 1000 });
      const { status, program } = within(path, () => solvePuzzle(puzzle, fewest, budget));
      const size = texts(fewest, { count: countBlocks(program ?? []) });
      console.log(json ? JSON.stringify({ status, program }) : texts(status, { size })(FALLBACK_LANGUAGE));
      if (program && !json) console.log(JSON.stringify(program));
      process.exitCode = program ? EXIT.success : EXIT.fallsShort;
    });
}
