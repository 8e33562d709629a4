import { expect } from 'chai';
import { ADDED_BLOCKS, LANGUAGE_BLOCKS } from '../../src/core/language/program.ts';
import { game as pen } from '../../src/games/pen/game.ts';
import { carry, eventsFired, isInside, mount, pointOf, tap, unmountAll, until } from './blocks-fixture.ts';

afterEach(unmountAll);

const offer = { blocks: [...Object.keys(pen.actions), ...LANGUAGE_BLOCKS, ...ADDED_BLOCKS], conditions: ['compare'] };
const drawing = (program, more) => mount({ vocabulary: pen, offer, program, ...more });
const act = (action, value) => ({ action, with: [value] });
const FINGER = { pointerType: 'touch' };

/** Presses buttons of the picker or the categories, by their names. */
async function press(lab, ...names) {
  for (const name of names) {
    lab
      .all('button')
      .find((button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === name)
      .click();
    await eventsFired();
  }
}

async function tapOn(element, more) {
  tap(element, more);
  await eventsFired();
}

describe('a number under a finger', () => {
  it('gets a keypad with a point and a minus sign, and is one step of undo', async () => {
    const lab = await drawing([act('forward', 100)]);
    await tapOn(lab.block('number'), FINGER);
    await press(lab, '2', 'Decimal point', '5', 'Plus or minus', 'Done');
    expect([lab.editor.program, lab.edits]).to.eql([[act('forward', -2.5)], 1]);
  });

  it('stays as it was if the keypad is left with too much in it, and says why', async () => {
    const lab = await drawing([act('width', 8)]);
    await tapOn(lab.block('number'), FINGER);
    await press(lab, '9', '9', '9', '9', '9', 'Done');
    expect(lab.one('.lab-picker [role=alert]').textContent).to.contain('Type a number from');
    lab.editor.finishTyping();
    expect([lab.editor.program, lab.editor.takeRefusedTyping().block]).to.eql([[act('width', 8)], 0]);
  });
});

describe('the dial of an angle', () => {
  it('turns by keys, and tells a screen reader the turn', async () => {
    const lab = await drawing([act('right', 72)]);
    await tapOn(lab.block('number'));
    lab.one('.lab-dial').focus();
    lab.press('ArrowUp', 38);
    expect(lab.one('.lab-dial').getAttribute('aria-valuetext')).to.equal('turn right 75 degrees');
    await lab.enter();
    await eventsFired();
    expect([lab.editor.program, lab.one('.lab-picker')]).to.eql([[act('right', 75)], null]);
  });
});

describe('a function', () => {
  const square = (name, params = [name]) => ({ define: 'square', params, do: [act('forward', { get: name })] });

  it('gets a parameter from its +, which its calls get a place for, and Undo takes away', async () => {
    const program = [{ call: 'square' }, { define: 'square', do: [] }];
    const lab = await drawing(program);
    await tapOn(lab.one('[aria-label="Add to this function"]'));
    await press(lab, 'Add an input, which each call fills in');
    expect(lab.editor.program).to.eql([
      { call: 'square', with: [50] },
      { define: 'square', params: ['size'], do: [] },
    ]);
    lab.editor.undo();
    expect(lab.editor.program).to.eql(program);
  });

  it('has its blocks and calls follow a renamed parameter, and not a global of that name', async () => {
    const outside = [
      { set: 'n', to: 1 },
      { call: 'square', with: [{ get: 'n' }] },
    ];
    const lab = await drawing([...outside, square('n')]);
    lab.type(lab.all('svg.blocklySvg .block-define > .blocklyInputField')[1], 'side');
    await lab.enter();
    await eventsFired();
    expect([lab.editor.program, lab.edits]).to.eql([[...outside, square('side')], 1]);
    expect(lab.one('svg.blocklySvg .block-call').textContent).to.contain('side');
  });

  it('keeps its parameter when a global of that name is renamed', async () => {
    const lab = await drawing([{ set: 'n', to: 1 }, act('dot', { get: 'n' }), square('n')]);
    lab.type(lab.one('svg.blocklySvg .block-set > .blocklyInputField'), 'm');
    await lab.enter();
    await eventsFired();
    expect(lab.editor.program).to.eql([{ set: 'm', to: 1 }, act('dot', { get: 'm' }), square('n')]);
  });
});

describe('categories', () => {
  it('lie over the program on a phone until a block is taken', async () => {
    const lab = await drawing([], { width: 350, height: 330 });
    const isOpen = () => lab.one('.blocklyFlyout').getBoundingClientRect().width > 0;
    expect(isOpen()).to.equal(false);
    await press(lab, 'Pen');
    expect(isOpen()).to.equal(true);
    await tapOn(lab.tool('pen up'));
    expect([lab.editor.program, isOpen()]).to.eql([['penUp'], false]);
  });

  it('leave a pressed block with the focus, which a drag needs', async () => {
    const lab = await drawing(['penUp']);
    // A script's press moves no focus, but a person's goes to the nearest element that can take it.
    lab.one('svg.blocklySvg').focus();
    expect(lab.root.activeElement).not.to.equal(lab.one('svg.blocklySvg'));
  });

  it('let a value snap only where it makes sense', async () => {
    const lab = await drawing([act('forward', 100), act('colour', { colour: 'red' })]);
    await press(lab, 'Colours');
    lab.tapTools('random colour');
    await press(lab, 'Maths');
    lab.tapTools('random fraction');
    await press(lab, 'Lists');
    await carry(lab.tool('list of'), pointOf(lab.block('op')))();
    await eventsFired();
    const op = (name) => ({ op: name, of: [] });
    expect(lab.editor.program).to.eql([act('forward', op('randomFraction')), act('colour', op('randomColour'))]);
  });
});

describe('an added block in a level of the first blocks', () => {
  it('is kept, and flagged once it can be drawn, also from a draft', async () => {
    const lab = await mount();
    const program = ['left', { command: 'print', with: [{ text: 'hi' }] }];
    lab.editor.program = program;
    expect(lab.editor.program).to.eql(program);
    await until(() => lab.one('.lab-flag'));
    const again = await mount({ contents: { draft: lab.editor.draft } });
    expect([again.editor.program, again.all('.lab-flag').length]).to.eql([program, 1]);
  });
});

describe('a long program', () => {
  const stack = (lab) => lab.one('svg.blocklySvg .block-start');

  it('shrinks to fit across', async () => {
    const sum = { math: '+', of: [{ math: '+', of: [1, 2] }, 3] };
    const lab = await mount({ width: 500, program: [{ set: 'n', to: { math: '*', of: [sum, 4] } }] });
    expect(isInside(stack(lab), lab.one('.lab-editor'))).to.equal(true);
  });

  it('is shown whole by Fit, and at its usual size by a second press', async () => {
    const lab = await mount({ height: 500, program: Array(24).fill('left') });
    const showsWhole = () => isInside(stack(lab), lab.one('.lab-editor'));
    const seen = [showsWhole()];
    for (const command of ['fit', 'fit']) seen.push((lab.editor.zoom(command), showsWhole()));
    expect(seen).to.eql([false, true, false]);
  });
});
