// An editor in a shadow root, and a pupil's hands on it.
import { createEditor } from '../../blocks/create-editor.ts';
import { LANGUAGE_BLOCKS, LANGUAGE_CONDITIONS } from '../../src/core/language/program.ts';
import { actions, conditions } from '../../src/games/turtle/vocabulary.ts';

const word = (label) => ({ label: () => label, icon: '<path d="M4 12h16"/>' });

export const vocabulary = {
  actions: { ...actions, dial: { ...word('dial'), parameters: [{ least: 0, most: 9, initial: 1 }] } },
  conditions,
  sensors: { steps: word('steps') },
  goal: 'onGem',
};

const everything = {
  blocks: [...Object.keys(vocabulary.actions), ...LANGUAGE_BLOCKS, 'steps'],
  conditions: [...Object.keys(conditions), ...LANGUAGE_CONDITIONS],
};

const mounted = [];

export function unmountAll() {
  for (const { editor, host } of mounted.splice(0)) {
    editor.destroy();
    host.remove();
  }
}

export async function mount({ width = 900, height = 700, program = [], ...changes } = {}) {
  const host = document.body.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  const box = root.appendChild(document.createElement('div'));
  const lab = {
    host,
    root,
    edits: 0,
    editor: createEditor(box, { onEdit: () => lab.edits++ }),
    resize: (across, down) => Object.assign(box.style, { width: `${across}px`, height: `${down}px` }),
    open: (more) =>
      lab.editor.open({
        vocabulary,
        offer: everything,
        contents: { program },
        lang: 'en',
        mode: 'edit',
        iconsOnly: false,
        teachDragging: false,
        ...changes,
        ...more,
      }),
    all: (selector) => [...root.querySelectorAll(selector)],
    one: (selector) => root.querySelector(selector),
    /** The outline of a toolbox block, by the start of its spoken name. */
    tool: (name) => root.querySelector(`.blocklyFlyout [role=option][aria-label^="${name}"]`),
    block: (type) => root.querySelector(`svg.blocklySvg .block-${type} > .blocklyPath`),
    tapTools: (...names) => names.forEach((name) => tap(lab.tool(name))),
    press: (key, keyCode, more = {}) =>
      root.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key, keyCode, bubbles: true, composed: true, cancelable: true, ...more }),
      ),
    type(field, text) {
      tap(field);
      const input = lab.one('.blocklyHtmlInput');
      input.value = text;
      input.dispatchEvent(new Event('input'));
    },
    async enter() {
      lab.press('Enter', 13);
    },
  };
  mounted.push(lab);
  lab.resize(width, height);
  await lab.open();
  // Blockly starts to track connections in a task of its own, sooner than any hand but not sooner than a test.
  await eventsFired();
  return lab;
}

export function pointOf(element, across = 14, down = 14) {
  const { x, y } = element.getBoundingClientRect();
  return [x + across, y + down];
}

export function pointer(type, target, [clientX, clientY], more = {}) {
  const usual = {
    pointerId: 1,
    pointerType: 'mouse',
    isPrimary: true,
    bubbles: true,
    composed: true,
    cancelable: true,
  };
  target.dispatchEvent(new PointerEvent(`pointer${type}`, { ...usual, clientX, clientY, ...more }));
}

export function tap(element, more) {
  const point = pointOf(element);
  pointer('down', element, point, more);
  pointer('up', element, point, more);
}

export const click = (element) => element.dispatchEvent(new MouseEvent('click', { bubbles: true }));

/** Picks up a block and carries it. Call the result to let go. */
export function carry(element, to, more) {
  const from = pointOf(element);
  pointer('down', element, from, more);
  for (let step = 1; step <= 8; step++) {
    const at = from.map((start, axis) => start + ((to[axis] - start) * step) / 8);
    pointer('move', document, at, more);
  }
  return async () => pointer('up', document, to, more);
}

export const under = (element) => pointOf(element, 14, element.getBoundingClientRect().height + 10);

export async function until(holds) {
  while (!holds()) await new Promise(requestAnimationFrame);
}

/** Waits until Blockly has fired its events, which it does in the task after a frame. */
export async function eventsFired() {
  for (let round = 0; round < 3; round++) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

export function isInside(inner, outer) {
  const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
  return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
}
