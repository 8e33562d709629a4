// Hints on the built-in pen levels, and on real pupils' programs from Code.org's research data. That is not in the
// repository: put it at ../shared/data/.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { hint, run, type Level, type Program } from '../src/engine.ts';
import { percentile, report } from './measure.ts';

const PEN_LEVELS = 'curricula/levels/pen';
const MOST_HINTS = 100;
/** A whole way to a win takes many hints, so only some levels are followed from their start. */
const WHOLE_WAY_EVERY = 10;
const MAZES = '../shared/data/peer-mazes.jsonl';
const PROGRAMS = '../shared/data/pupil-programs.jsonl';

const linesOf = <Line>(path: string): Line[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);

function measure(): void {
  const levels = new Map(linesOf<{ level: Level }>(MAZES).map(({ level }) => [level.id, level]));
  const stuck = linesOf<{ level: string; program: Program; wins: boolean }>(PROGRAMS).filter(({ wins }) => !wins);
  const results = stuck.map(({ level: id, program }) => {
    const level = levels.get(id)!;
    const began = performance.now();
    let next = hint(level, program);
    const ms = performance.now() - began;
    let hints = 0;
    for (; next?.program; hints++) next = hint(level, next.program);
    return { ms, hints, isWon: next === null };
  });
  const [times, counts] = [results.map(({ ms }) => ms), results.map(({ hints }) => hints)];
  const won = results.filter(({ isWon }) => isWon).length;
  report("A hint on a pupil's program, median", percentile(times, 50), 'ms', { atMost: 50 });
  report("A hint on a pupil's program, 99th percentile", percentile(times, 99), 'ms', { atMost: 1000 });
  report('Programs that hints lead to a win', won, `of ${stuck.length}`, { atLeast: stuck.length });
  report('Hints to a win, median', percentile(counts, 50), 'hints');
  report('Hints to a win, most', Math.max(...counts), 'hints');
}

/** The program with its last number made larger, as by a slip. */
const withSlip = (program: unknown): Program =>
  JSON.parse(
    JSON.stringify(program).replace(/(?<=[:[,])\d+(?=[,\]}](?!.*[:[,]\d+[,\]}]))/, (number) =>
      String(Number(number) + 7),
    ),
  );

function measurePen(): void {
  const levels = readdirSync(PEN_LEVELS)
    .map((file) => JSON.parse(readFileSync(`${PEN_LEVELS}/${file}`, 'utf8')) as Level)
    .filter(({ solution }) => solution);
  const times: number[] = [];
  const starts = levels.flatMap((level, index) => [
    { level, program: withSlip(level.solution) },
    ...(index % WHOLE_WAY_EVERY ? [] : [{ level, program: level.starter ?? [] }]),
  ]);
  const won = starts.filter(({ level, program }) => {
    let now: Program | undefined = program;
    for (let hints = 0; now && hints < MOST_HINTS; hints++) {
      if (run(level, now).outcome === 'win') return true;
      const began = performance.now();
      now = hint(level, now)?.program;
      times.push(performance.now() - began);
    }
    return false;
  });
  report('A hint on a pen level, median', percentile(times, 50), 'ms', { atMost: 250 });
  report('A hint on a pen level, 99th percentile', percentile(times, 99), 'ms', { atMost: 1000 });
  report('Pen programs that hints lead to a win', won.length, `of ${starts.length}`, { atLeast: starts.length });
}

measurePen();
if (existsSync(PROGRAMS)) measure();
else console.log(`skipped: ${PROGRAMS} is not here`);
