import { expect } from 'chai';
import { tracesOf } from '../../src/core/engine/run.ts';
import { game } from '../../src/games/turtle/game.ts';
import { generateMaze } from '../../src/games/turtle/maze/generate.ts';
import { view } from '../../src/games/turtle/view.ts';
import { createStage } from '../../src/stage/create-stage.ts';

const nextFrame = window.requestAnimationFrame.bind(window);
const frame = () => new Promise((drawn) => nextFrame(drawn));
const opened = [];
let framesAskedFor = 0;

/** Waits until no stage has asked for a frame for a few frames. */
async function rest() {
  for (let quiet = 0; quiet < 4;) {
    const before = framesAskedFor;
    await frame();
    quiet = framesAskedFor === before ? quiet + 1 : 0;
  }
}

async function open(rows, program = []) {
  const host = document.body.appendChild(document.createElement('div'));
  const container = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
  Object.assign(container.style, { position: 'relative', width: '400px', height: '240px' });
  const puzzle = { game, level: { version: 1, id: 'test', game: 'turtle', boards: [rows] } };
  const trace = tracesOf(puzzle, program)[0].extend();
  const scene = (index) => ({ moment: trace.at(index), past: (count) => trace.before(index, count) });
  const picks = [];
  const stage = createStage(container, { onInputs() {}, onPick: (cell) => picks.push(cell) });
  opened.push(() => (stage.destroy(), host.remove()));
  const display = await stage.open(view, game.clock, scene(0));
  const canvas = container.querySelector('canvas');
  function send(Kind, type, x, y, more = {}) {
    const { left, top } = canvas.getBoundingClientRect();
    const event = new Kind(type, { clientX: left + x, clientY: top + y, cancelable: true, ...more });
    canvas.dispatchEvent(event);
    return event;
  }
  return {
    ...{ stage, display, container, canvas, scene, picks, send },
    play: (index, speed = 1) => display.play(trace.at(index - 1), scene(index), speed),
    look: () => rest().then(() => canvas.toDataURL()),
    buttons: () => [...container.querySelectorAll('button')].filter((button) => button.offsetWidth),
  };
}

const MAZE = generateMaze({ width: 61, height: 61, seed: 1 }).boards[0];

describe('the stage', () => {
  before(() => (window.requestAnimationFrame = (callback) => (framesAskedFor++, nextFrame(callback))));
  after(() => (window.requestAnimationFrame = nextFrame));
  afterEach(() => opened.splice(0).forEach((close) => close()));

  it('shows one turtle on its square after a reset in mid-jump, ten times over', async () => {
    const { display, scene, play, look, canvas } = await open(['>~.*'], ['jump', 'forward']);
    const start = await look();
    for (let round = 0; round < 10; round++) {
      play(1, 0.1);
      while (canvas.toDataURL() === start) await frame();
      display.show(scene(0));
      await frame();
    }
    expect((await look()) === start).to.equal(true);
  });

  for (const [name, rows, program] of [
    ['a win', ['>ib..', '....*'], ['laser', 'forward', 'forward', 'right', 'forward', 'left', 'jump']],
    ['a bump', ['>.#*'], ['forward', 'forward']],
    ['a splash', ['*>.'], ['jump']],
    ['a miss', ['*>'], ['forward']],
  ]) {
    it(`ends the animation of ${name} asleep, on the picture that seeking gives`, async () => {
      const [played, sought] = [await open(rows, program), await open(rows, program)];
      const start = await sought.look();
      for (let index = 1; index <= program.length; index++) expect(played.play(index, 4)).to.be.above(0);
      sought.display.show(sought.scene(program.length));
      expect((await played.look()) === (await sought.look())).to.equal(true);
      expect((await played.look()) === start).to.equal(false);
    });
  }

  it('follows its container, and picks the square under a tap', async () => {
    const { container, canvas, send, picks } = await open(['>..', '...', '..*']);
    container.style.width = '800px';
    while (canvas.width !== 800 * devicePixelRatio) await frame();
    for (const [x, y] of [
      [460, 120],
      [20, 120],
    ]) {
      for (const type of ['pointerdown', 'pointerup']) send(PointerEvent, type, x, y, { isPrimary: true });
    }
    expect(picks).to.deep.equal([{ x: 2, y: 1 }]);
  });

  it('leaves the wheel and scrolling to the page on a small board', async () => {
    const { send, buttons, canvas } = await open(['>..*']);
    expect(send(WheelEvent, 'wheel', 50, 50, { deltaY: -100 }).defaultPrevented).to.equal(false);
    expect(canvas.style.touchAction).to.equal('manipulation');
    expect(buttons()).to.be.empty;
  });

  it('switches a large board between close and whole, and zooms it by the wheel', async () => {
    const { send, buttons, look } = await open(MAZE);
    const close = await look();
    expect(buttons().map(({ ariaLabel }) => ariaLabel)).to.deep.equal(['Show the whole board', 'Zoom in', 'Zoom out']);
    buttons()[0].click();
    const whole = await look();
    expect(send(WheelEvent, 'wheel', 50, 50, { deltaY: 100 }).defaultPrevented).to.equal(false);
    expect(send(WheelEvent, 'wheel', 50, 50, { deltaY: -300 }).defaultPrevented).to.equal(true);
    expect(new Set([close, whole, await look()]).size).to.equal(3);
    buttons()[0].click();
    expect((await look()) === close).to.equal(true);
  });

  it('zooms by a pinch, and takes neither finger for a tap', async () => {
    const { send, look, picks } = await open(MAZE);
    const before = await look();
    send(PointerEvent, 'pointerdown', 150, 100, { pointerId: 1, isPrimary: true });
    send(PointerEvent, 'pointerdown', 200, 100, { pointerId: 2 });
    send(PointerEvent, 'pointermove', 260, 100, { pointerId: 2 });
    for (const pointerId of [1, 2]) send(PointerEvent, 'pointerup', 150, 100, { pointerId });
    expect((await look()) === before).to.equal(false);
    expect(picks).to.be.empty;
  });

  it('shows only the last of several levels opened at once', async () => {
    const [one, other] = [await open(['>..*']), await open(['v#', '.*'])];
    await Promise.all([one, other].map(({ scene }) => one.stage.open(view, game.clock, scene(0))));
    // The display of a level that has been replaced draws nothing.
    one.display.show(one.scene(0));
    expect((await one.look()) === (await other.look())).to.equal(true);
  });

  it('draws twenty on one page', async () => {
    const stages = await Promise.all(Array.from({ length: 20 }, () => open(['>..*'])));
    const pictures = new Set(await Promise.all(stages.map(({ look }) => look())));
    expect(pictures.size).to.equal(1);
    expect([...pictures][0].length).to.be.above(10_000);
  });

  it("listens to none of the page's keys, and leaves no listener or element behind", async () => {
    const { addEventListener, removeEventListener } = EventTarget.prototype;
    const listening = new Map();
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      if (this === window || this === document) listening.set(listener, type);
      addEventListener.call(this, type, listener, options);
    };
    EventTarget.prototype.removeEventListener = function (type, listener, options) {
      listening.delete(listener);
      removeEventListener.call(this, type, listener, options);
    };
    try {
      const { container, play } = await open(['>.*'], ['forward']);
      expect([...listening.values()].filter((type) => /key|wheel|mouse|touch|pointer/.test(type))).to.be.empty;
      play(1);
      opened.pop()();
      await rest();
      expect([...listening.values()]).to.be.empty;
      expect(container.childElementCount).to.equal(0);
    } finally {
      Object.assign(EventTarget.prototype, { addEventListener, removeEventListener });
    }
  });
});
