import type { Command } from 'commander';
import type { Program } from '../../core/language/program.ts';
import { Budget } from '../../core/solver/budget.ts';
import { checkLevel, STEPS_A_CHECK } from '../../core/solver/check/check-level.ts';
import type { Finding } from '../../core/solver/check/finding.ts';
import { FALLBACK_LANGUAGE } from '../../core/text/catalogue.ts';
import { EXIT } from './exit-codes.ts';
import { findLevels, type Found } from './find-levels.ts';
import { positiveNumber } from './positive-number.ts';
import { texts } from './texts.ts';

interface Options {
  readonly effort: number;
  readonly verbose?: boolean;
  readonly json?: boolean;
}

/** One finding, as `--json` prints it. */
interface Line {
  readonly file: string;
  readonly level?: string;
  readonly severity: Finding['severity'];
  readonly code: Finding['code'] | 'unreadable';
  readonly message: string;
  readonly program?: Program;
}

export function addCheckCommand(cli: Command): void {
  cli
    .command('check')
    .description(
      'check that levels can be won and are fairly marked; exits 1 if one cannot be won or its solution loses',
    )
    .argument('<paths...>', 'levels, collections, courses, or folders of them')
    .option('--effort <times>', 'search this many times as far as usual', positiveNumber, 1)
    .option('--verbose', 'also print the best program for every level')
    .option('--json', 'print every finding as JSON')
    .action(async (paths: string[], { effort, verbose, json }: Options) => {
      const found = await findLevels(paths);
      const findings = found.flatMap((one) => {
        const lines = linesFor(one, effort);
        const shown = lines.filter(({ severity }) => severity !== 'note' || verbose || found.length === 1);
        if (!json) shown.forEach(print);
        return lines;
      });
      const levels = found.filter((one) => 'puzzle' in one).length;
      const errors = findings.filter(({ severity }) => severity === 'error').length;
      const warnings = findings.filter(({ severity }) => severity === 'warning').length;
      const counts = { errors: texts('errors', { count: errors }), warnings: texts('warnings', { count: warnings }) };
      const summary = texts('checked', { count: levels, ...counts })(FALLBACK_LANGUAGE);
      console.log(json ? JSON.stringify({ levels, errors, warnings, findings }) : summary);
      process.exitCode = levels < found.length ? EXIT.badInput : errors ? EXIT.fallsShort : EXIT.success;
    });
}

function linesFor(found: Found, effort: number): Line[] {
  const { file } = found;
  if ('problem' in found) return [{ file, severity: 'error', code: 'unreadable', message: found.problem.message }];
  return checkLevel(found.puzzle, new Budget({ steps: STEPS_A_CHECK * effort })).map((finding) => ({
    file,
    level: found.puzzle.level.id,
    ...finding,
    message: finding.message(FALLBACK_LANGUAGE),
  }));
}

function print({ file, level, severity, code, message, program }: Line): void {
  if (code === 'unreadable') return console.error(message);
  console.log(`${file} (${level}): ${severity === 'note' ? '' : `${severity}: `}${message}`);
  if (program) console.log(`  ${JSON.stringify(program)}`);
}
