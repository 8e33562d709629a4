import axe from 'axe-core';
import { getMainWorkspace } from 'blockly/core';
import { expect } from 'chai';
import { eventsFired, isInside, mount, tap, unmountAll, until } from './blocks-fixture.ts';

afterEach(unmountAll);

const program = [{ if: 'pathAhead', do: ['jump'] }];
const openMenu = (lab) => tap(lab.one('svg.blocklySvg .block-test .blocklyDropdownField'));

describe('Blockly in a shadow root', () => {
  it('adds nothing to the host page, and takes neither its focus nor its scroll', async () => {
    const input = document.body.appendChild(document.createElement('input'));
    input.style.marginBottom = '3000px';
    input.focus();
    const before = [...document.querySelectorAll('*')];
    const lab = await mount({ program });
    lab.editor.program = ['left'];
    await eventsFired();
    expect(
      [...document.querySelectorAll('body *, style')].filter((element) => !before.includes(element)),
    ).to.deep.equal([lab.host]);
    expect([document.activeElement, scrollY]).to.deep.equal([input, 0]);
    input.remove();
  });

  it('follows the focus in from the page, so that the keys work', async () => {
    const lab = await mount();
    lab.one('.blocklyFlyout [tabindex="0"]').focus();
    lab.press('ArrowDown', 40);
    await lab.enter();
    expect(lab.editor.program).to.deep.equal(['left']);
  });

  it('lets go of the focus for a neighbour in the same root, and can be tabbed to again', async () => {
    const lab = await mount({ program });
    const input = lab.root.appendChild(document.createElement('input'));
    tap(lab.block('if'));
    input.focus();
    expect(lab.press('Delete', 46)).to.equal(true);
    expect(lab.editor.program).to.deep.equal(program);
    lab.editor.program = ['left'];
    await eventsFired();
    expect(lab.root.activeElement).to.equal(input);
    expect(lab.one('svg.blocklySvg .blocklyWorkspace').tabIndex).to.equal(0);
  });

  it('speaks from the editor in use, in its own language', async () => {
    const english = await mount({ program });
    const japanese = await mount({ program, lang: 'ja' });
    tap(japanese.block('start'));
    expect(japanese.block('start').ariaLabel).to.contain('スタート');
    tap(english.block('start'));
    english.tapTools('laser');
    await until(() => english.one('#blocklyAriaAnnounce').textContent.includes('Added: laser'));
    expect(english.block('start').ariaLabel).to.equal('Begin stack, when run,');
    expect(japanese.editor.program).to.deep.equal(program);
  });

  it('keeps two games apart', async () => {
    const turtle = await mount();
    const actions = { forward: { label: () => 'fly', icon: '' } };
    const other = await mount({
      vocabulary: { actions, conditions: {}, goal: '' },
      offer: { blocks: ['forward'], conditions: [] },
    });
    turtle.tapTools('forward');
    other.tapTools('fly');
    expect([turtle, other].map((lab) => lab.block('action').ariaLabel)).to.deep.equal(['forward,', 'fly,']);
  });

  it('opens a menu inside the editor in use, whole and in its own font', async () => {
    const lab = await mount({ program, width: 360, height: 260 });
    await mount();
    lab.host.style.font = 'italic 40px serif';
    openMenu(lab);
    await eventsFired();
    expect(isInside(lab.one('.blocklyDropDownDiv'), lab.one('.lab-editor'))).to.equal(true);
    expect(getComputedStyle(lab.one('.blocklyMenuItem')).font).to.match(/^700 16px "Turtle Nunito"/);
    tap(lab.all('.blocklyMenuItem').find((item) => item.textContent === 'ice ahead?'));
    await until(() => lab.edits);
    expect(lab.editor.program[0].if).to.equal('iceAhead');
  });

  it('turns on nothing that opens a dialog: no prompt on phones, and no "delete all"', async () => {
    const lab = await mount({ program });
    tap(lab.one('.blocklyMainBackground'), { button: 2 });
    expect([getMainWorkspace().options.modalInputs, lab.one('.blocklyMenuItem')]).to.deep.equal([false, null]);
  });

  it('leaves the wheel to the page unless it has something to scroll', async () => {
    const lab = await mount();
    const turn = () =>
      lab.block('start').dispatchEvent(new WheelEvent('wheel', { deltaY: 50, bubbles: true, cancelable: true }));
    expect(turn()).to.equal(true);
    lab.editor.program = Array(30).fill('left');
    expect(turn()).to.equal(false);
  });

  it('works again when it is put back, at the size it has by then', async () => {
    const lab = await mount({ program });
    lab.host.remove();
    await eventsFired();
    lab.editor.program = ['left'];
    lab.resize(700, 400);
    document.body.append(lab.host);
    await until(() => lab.one('svg.blocklySvg')?.getBoundingClientRect().width === 700);
    lab.tapTools('jump');
    expect(lab.editor.program).to.deep.equal(['left', 'jump']);
  });

  it('has no fault that axe finds, but for the list of options that Blockly makes', async () => {
    const lab = await mount({ program, teachDragging: true });
    const { violations } = await axe.run(lab.host, { runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'] });
    expect(violations.map(({ id }) => id).filter((id) => id !== 'aria-required-children')).to.deep.equal([]);
  });

  // Last, since a policy cannot be taken back.
  it('needs no inline style and no media under a strict policy', async () => {
    const policy = {
      httpEquiv: 'Content-Security-Policy',
      content: "style-src 'self'; img-src data:; media-src 'none'",
    };
    document.head.append(Object.assign(document.createElement('meta'), policy));
    const blocked = [];
    document.addEventListener('securitypolicyviolation', (event) => blocked.push(event.blockedURI));
    const lab = await mount({ program });
    openMenu(lab);
    await eventsFired();
    expect(getComputedStyle(lab.one('svg.blocklySvg')).position).to.equal('absolute');
    expect(blocked.filter((url) => !url.endsWith('favicon.ico'))).to.deep.equal([]);
  });
});
