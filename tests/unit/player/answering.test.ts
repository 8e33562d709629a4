import { expect, it } from 'vitest';
import { consoleOf } from '../../../src/core/engine/watch.ts';
import { treeOf } from '../../../src/core/language/program.ts';
import { puzzleOf } from '../../../src/games/registry/all.ts';
import { ProgramPlayback } from '../../../src/player/playback/program-playback.ts';
import { sectionsFor } from '../../../src/player/watch/sections.ts';

const puzzle = puzzleOf({ version: 1, id: 'a', game: 'pen', boards: [{}], blocks: 'all' });
const print = (value) => ({ command: 'print', with: [value] });
const echo = (text) => print({ op: 'input', of: [{ text }] });

function playing(program, breakpoints = []) {
  const results = [];
  const playback = new ProgramPlayback(puzzle, {
    programToRun: () => program,
    breakpoints: () => new Set(breakpoints),
    speed: () => Infinity,
    onChange() {},
    onReset() {},
    onResult: ({ outcome }) => results.push(outcome),
  });
  return { playback, results, lines: () => consoleOf(playback.scene.moment).map(({ text }) => text) };
}

it('waits at each question with no result, and goes on from there with the answer', async () => {
  const { playback, results, lines } = playing([echo('A?'), echo('B?')]);
  await playback.play();
  await playback.answer('one');
  expect([playback.isAsking, results, lines()]).toEqual([true, [], ['A?', 'one', 'one', 'B?']]);
  await playback.answer('');
  expect([playback.isAsking, results, lines().slice(3)]).toEqual([false, ['win'], ['B?', '', '']]);
  playback.seek(1);
  expect(lines()).toEqual(['A?', 'one', 'one']);
});

it('takes one step after an answer, if it was stepping', async () => {
  const { playback, lines } = playing([echo('A?'), print(1), print(2)]);
  await playback.step();
  await playback.answer('one');
  expect(lines()).toEqual(['A?', 'one', 'one']);
});

it('does not stop twice at a breakpoint on the block that asks', async () => {
  const { playback, results } = playing([print(1), echo('A?'), print(2)], [1]);
  await playback.play();
  await playback.play();
  await playback.answer('one');
  expect(results).toEqual(['win']);
});

it.each([
  [[{ repeat: 2, do: ['penUp'] }], null],
  [[{ set: 'n', to: 1 }], { variables: true, calls: false, console: false, needsRoom: false }],
  [
    [{ action: 'write', with: [{ op: 'input', of: [1] }] }],
    { variables: false, calls: false, console: true, needsRoom: true },
  ],
])('knows what there is to watch in %j', (program, sections) => expect(sectionsFor(treeOf(program))).toEqual(sections));
