import { describe, expect, it } from 'vitest';
import { Budget } from '../../../../src/core/solver/budget.ts';
import { JOBS } from '../../../../src/data/solver-worker/jobs.ts';
import { withDrawing, withKind } from '../../../../src/features/level-editor/drawing.ts';
import { judgeDrawn, whyUnfinished } from '../../../../src/features/level-editor/level-check.ts';
import { boardPrograms } from '../../../../src/games/pen/editor.ts';
import { game } from '../../../../src/games/pen/game.ts';
import { puzzleOf } from '../../../../src/games/registry/all.ts';
import { circle, colour, forward, polygon } from '../../games/pen/draw.ts';

const blank = { version: 1, id: 'mine', game: 'pen', boards: [boardPrograms.blank] };
const drawn = (level, program) => ({ ...level, ...withDrawing({ game, level }, boardPrograms, program) });
const asKind = (level, kind) => ({ ...level, ...withKind({ game, level }, boardPrograms, kind) });
const ask = async (job, level, input) =>
  JOBS[job]({ puzzle: puzzleOf(level), budget: new Budget({ steps: 1_000_000 }), lang: 'en' }, input);
const verdictOn = (level) => judgeDrawn(puzzleOf(level), boardPrograms, ask);

describe('a level that is drawn with blocks', () => {
  it('is a draft until it has a picture', () => {
    expect(whyUnfinished(blank, game, null, boardPrograms)('en')).toContain('Draw a picture');
    expect(whyUnfinished(drawn(blank, [polygon(3)]), game, null, boardPrograms)).toBeNull();
  });

  it('offers the blocks that its drawing uses, for as long as it uses them', () => {
    const level = drawn({ ...blank, blocks: ['forward', 'stamp'] }, [circle({ op: 'sqrt', of: [900] })]);
    expect(level.blocks).toEqual(['forward', 'circle', 'stamp', 'sqrt']);
    expect(drawn(level, [forward(5)]).blocks).toEqual(['forward', 'stamp']);
  });

  it('keeps the author’s answer, though the solver can leave out its colour', async () => {
    const program = [colour('red'), polygon(4)];
    const { solution, words } = await verdictOn(drawn(blank, program));
    expect(solution).toEqual(program);
    expect(words('en')).toContain('It can also be won in 3.');
  });

  it('says why its own drawing no longer wins', async () => {
    const { state, words } = await verdictOn({ ...drawn(blank, [circle(30), circle(50)]), maxBlocks: 1 });
    expect([state, words('en')]).toEqual(['unsure', expect.stringContaining('over the limit')]);
  });

  it('keeps its drawing when it becomes a project, and when it stops being one', async () => {
    const level = drawn(blank, [polygon(5)]);
    const project = asKind(level, 'project');
    expect(project).toMatchObject({ boards: [{ scenery: [polygon(5)], picture: undefined }], solution: undefined });
    expect((await verdictOn(project)).state).toBe('ready');
    expect(asKind(project, 'write')).toEqual({ ...level, kind: 'write' });
  });

  it('gives a program to mend its drawing to spoil, and takes it back if it is still whole', () => {
    const toMend = asKind(drawn(blank, [polygon(5)]), 'fix');
    expect(toMend.starter).toEqual([polygon(5)]);
    expect(asKind(toMend, 'write').starter).toBeUndefined();
  });
});
