import { expect } from 'chai';
import { carry, click, eventsFired, mount, pointer, pointOf, tap, under, unmountAll, until } from './blocks-fixture.ts';

afterEach(unmountAll);

const CONTROL = { ctrlKey: true };
const press = (lab, letter, more) => lab.press(letter, letter.toUpperCase().charCodeAt(0), more);
const typesIn = (lab) => lab.editor.draft.workspace.map(({ pieces }) => pieces.map(({ type }) => type).join());
const toast = (lab) => lab.one('.blocklyToast')?.textContent;
const arranging = (given, contents = { program: [], loose: given }) => mount({ mode: 'arrange', given, contents });
const isShown = (element) => element.getBoundingClientRect().width > 0;

async function choose(lab, type) {
  tap(lab.block(type));
  await eventsFired();
}

describe('a given block', () => {
  it('keeps its number, question and name, and a tap on one of them adds the block', async () => {
    const given = [
      { repeat: 4, do: [] },
      { if: 'iceAhead', do: [] },
      { set: 'n', to: 2 },
    ];
    const lab = await arranging(given);
    for (const field of [
      '.block-number .blocklyField',
      '.block-test .blocklyDropdownField',
      '.block-set > .blocklyInputField',
    ]) {
      tap(lab.one(field));
      await eventsFired();
      expect(lab.one('.blocklyHtmlInput, .blocklyMenu')).to.equal(null);
    }
    expect(lab.editor.program).to.eql([{ repeat: 4, do: [{ if: 'iceAhead', do: [{ set: 'n', to: 2 }] }] }]);
  });

  it('moves whole when it is dragged by a variable in it', async () => {
    const given = [{ repeat: { get: 'n' }, do: [] }];
    const lab = await arranging(given);
    const [from, block, to] = [pointOf(lab.block('get')), pointOf(lab.block('repeat')), under(lab.block('start'))];
    await carry(
      lab.block('get'),
      to.map((at, axis) => at + from[axis] - block[axis]),
    )();
    expect(lab.editor.program).to.eql(given);
  });

  it('cannot be copied, cut or pasted over', async () => {
    const other = await mount({ program: ['left'] });
    await choose(other, 'action');
    press(other, 'c', CONTROL);
    const lab = await arranging(['left']);
    await choose(lab, 'action');
    for (const keys of [['d'], ['v', CONTROL], ['c', CONTROL], ['x', CONTROL], ['v', CONTROL]]) press(lab, ...keys);
    await eventsFired();
    expect(typesIn(lab)).to.eql(['start,action']);
  });

  it('is added by Enter, and the keyboard goes on to the next, with a solid ring', async () => {
    const lab = await arranging([{ repeat: 2, do: [] }, 'left']);
    lab.editor.focus();
    lab.enter();
    await eventsFired();
    const { strokeDasharray, strokeWidth } = getComputedStyle(lab.root.activeElement);
    expect([strokeDasharray, strokeWidth]).to.eql(['none', '5px']);
    lab.enter();
    expect(lab.editor.program).to.eql([{ repeat: 2, do: ['left'] }]);
  });

  it('comes back to a draft that lacks it, and what was not given is flagged and can be removed', async () => {
    const { draft } = (await mount({ program: [{ repeat: 9, do: [] }, 'left', 'left'] })).editor;
    const lab = await arranging([{ repeat: 4, do: [] }, 'left'], { draft });
    expect([typesIn(lab), lab.all('.lab-flag').length]).to.eql([['start,repeat,action,action', 'repeat'], 2]);
    while (lab.one('.lab-flag')) {
      // A picture of the block that was removed last may still be shrinking away, outside the canvas.
      tap(lab.one('.blocklyBlockCanvas .lab-flagged > .blocklyPath'));
      await eventsFired();
      click(lab.one('.lab-bin'));
      await eventsFired();
    }
    expect([lab.editor.program, lab.one('.lab-flag')]).to.eql([['left'], null]);
  });
});

describe('a copy', () => {
  it('lands in the editor where it is pasted, and Enter adds it there', async () => {
    const program = [{ repeat: 2, do: ['left'], id: 'loop' }];
    const [first, second] = [await mount({ program }), await mount({ lang: 'ja' })];
    await choose(first, 'repeat');
    press(first, 'c', CONTROL);
    await choose(second, 'start');
    press(second, 'v', CONTROL);
    second.enter();
    await eventsFired();
    expect([typesIn(first), first.edits]).to.eql([['start,repeat'], 0]);
    expect(second.editor.program).to.eql([{ repeat: 2, do: ['left'] }]);
  });

  for (const block of ['jump', { if: 'iceAhead', do: [] }, { repeat: 'steps', do: [] }, { repeat: 2, do: ['jump'] }]) {
    it(`of ${JSON.stringify(block)} is refused where the level does not offer all of it`, async () => {
      const offer = { blocks: ['left', 'repeat', 'if'], conditions: ['wallAhead'] };
      const [first, second] = [await mount({ program: [block] }), await mount({ offer })];
      await choose(first, block === 'jump' ? 'action' : Object.keys(block)[0]);
      press(first, 'c', CONTROL);
      await choose(second, 'start');
      press(second, 'v', CONTROL);
      expect([typesIn(second), toast(second)]).to.eql([['start'], 'This level does not use this block.']);
    });
  }

  it('of a function has its blocks and a name of its own', async () => {
    const lab = await mount({ program: [{ define: 'hop', do: ['jump'] }] });
    await choose(lab, 'define');
    press(lab, 'd');
    expect(lab.editor.program).to.eql(['hop', 'hop 2'].map((define) => ({ define, do: ['jump'] })));
  });

  it('is never made of "when run"', async () => {
    const lab = await mount();
    await choose(lab, 'start');
    press(lab, 'd');
    await eventsFired();
    expect(typesIn(lab)).to.eql(['start']);
  });

  it('is what a cut leaves to paste', async () => {
    const lab = await mount({ program: ['left', 'jump'] });
    await choose(lab, 'action');
    press(lab, 'x', CONTROL);
    await choose(lab, 'start');
    press(lab, 'v', CONTROL);
    lab.enter();
    expect(lab.editor.program).to.eql(['jump', 'left']);
  });

  it('cannot pass the most blocks that the editor holds, and neither can a tap or a drag', async () => {
    const lab = await mount({ program: Array(20).fill({ repeat: 2, do: Array(24).fill('left') }) });
    await choose(lab, 'repeat');
    for (const keys of [['d'], ['c', CONTROL], ['v', CONTROL]]) press(lab, ...keys);
    lab.tapTools('jump');
    await carry(lab.tool('jump'), pointOf(lab.host, 700, 200))();
    await eventsFired();
    expect([lab.all('svg.blocklySvg .block-action').length, lab.edits]).to.eql([480, 0]);
    expect(toast(lab)).to.contain('up to 500 blocks');
  });
});

describe('a number that is being typed', () => {
  const program = ['left', { action: 'dial', with: [1] }];
  const field = (lab) => lab.one('svg.blocklySvg .block-number .blocklyInputField');

  it('counts as soon as anything outside is pressed, even what takes no focus', async () => {
    const lab = await mount({ program });
    lab.type(field(lab), '7');
    pointer('down', document.body, [0, 0]);
    expect([lab.editor.program[1].with, lab.editor.takeRefusedTyping()]).to.eql([[7], null]);
  });

  it('is reported once if it was refused and then left', async () => {
    const lab = await mount({ program });
    lab.type(field(lab), '12');
    lab.editor.finishTyping();
    const { block, why } = lab.editor.takeRefusedTyping();
    expect([block, why('en')]).to.eql([1, 'That did not fit, so it is still 1. Type a whole number from 0 to 9.']);
    expect([field(lab).textContent, lab.editor.takeRefusedTyping()]).to.eql(['1', null]);
  });
});

describe('the blocks on show', () => {
  const marks = { block: 0, as: 'running', answer: null, loops: [], calls: [] };

  it('have their bin and their spots while a run is paused, and not while it plays', async () => {
    const lab = await mount({ program: [{ repeat: 2, do: ['left'] }] });
    tap(lab.block('action'));
    await until(() => lab.one('.lab-bin'));
    const handles = () => lab.all('.lab-bin, .lab-spot').map(isShown);
    lab.editor.mark(marks, true);
    expect(handles()).to.eql([false, false, false]);
    lab.editor.mark(marks, false);
    expect(handles()).to.eql([true, true, true]);
  });

  it('keep their breakpoints, undo and redo in another language', async () => {
    const lab = await mount();
    lab.tapTools('forward', 'jump', 'laser');
    lab.editor.undo();
    lab.editor.toggleBreakpoint(1);
    await lab.open({ contents: 'kept', lang: 'ja' });
    expect([[...lab.editor.breakpoints], lab.editor.canRedo]).to.eql([[1], true]);
    lab.editor.undo();
    expect(lab.editor.program).to.eql(['forward']);
  });

  it('come back with one undo, however often the level was started again', async () => {
    const lab = await mount({ program: ['left'] });
    for (let times = 0; times < 3; times++) lab.editor.startAgain({ program: ['jump'] });
    expect(lab.editor.program).to.eql(['jump']);
    lab.editor.undo();
    expect(lab.editor.program).to.eql(['left']);
  });

  const ghost = { if: 'puddleAhead', do: [], else: [] };
  const pointers = {
    'wraps a block': { block: 1, through: 1, gap: { block: 0, side: 'do' }, ghost },
    'adds inside a loop': { gap: { block: 1, side: 'after' }, ghost },
    'adds at the end': { gap: { block: 0, side: 'after' }, ghost },
  };
  for (const [what, shown] of Object.entries(pointers)) {
    for (const [width, height] of [
      [344, 270],
      [690, 480],
      [740, 480],
    ]) {
      it(`have no spot under the ghost of a hint that ${what}, at ${width} by ${height}`, async () => {
        const offer = { blocks: ['forward', 'jump', 'until', 'ifElse'], conditions: ['puddleAhead'] };
        const lab = await mount({ width, height, offer, program: [{ until: 'onGem', do: ['forward'] }] });
        lab.editor.point(shown);
        await until(() => lab.one('.lab-ghost-card'));
        const card = lab.one('.lab-ghost-card').getBoundingClientRect();
        const isUnder = ({ left, right, top, bottom }) =>
          left < card.right && right > card.left && top < card.bottom && bottom > card.top;
        expect(lab.all('.lab-spot circle').map((spot) => isUnder(spot.getBoundingClientRect()))).to.eql([false, false]);
      });
    }
  }
});
