// Hints on real pupils' programs, from Code.org's research data. It is not in the repository: put it at ../shared/data/.
import { existsSync, readFileSync } from 'node:fs';
import { hint, type Level, type Program } from '../src/engine.ts';
import { percentile, report } from './measure.ts';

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

if (existsSync(PROGRAMS)) measure();
else console.log(`skipped: ${PROGRAMS} is not here`);
