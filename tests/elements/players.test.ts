import { expect } from 'chai';
import { click } from './blocks-fixture.ts';
import { button, deepAll, level, readyTag, removeTags, textOf, until } from './lab.ts';

afterEach(removeTags);

const says = (tag, words) => until(() => textOf(tag, '.speech p').includes(words));
const stageOf = (tag) => deepAll(tag, 'turtle-stage')[0];

/** The moment that the player hands to the board, which for a prediction is not quite the run's own. */
function shown(tag) {
  const player = stageOf(tag).getRootNode().host;
  let moment;
  player.adapt({ show: (scene) => ({ moment } = scene) }).show(player.playback.scene);
  return moment;
}

const pressOn = (element, ...keys) =>
  keys.forEach((key) => element.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true })));

describe('a prediction', () => {
  async function guessing(row, steps) {
    const tag = await readyTag(level(row, { kind: 'predict', starter: ['forward', 'forward'] }));
    pressOn(stageOf(tag), 'Home', ...Array(steps).fill('ArrowRight'), 'Enter');
    await says(tag, 'That is your guess');
    return tag;
  }

  it('that is wrong can be stepped through at once, which is not another try', async () => {
    const tag = await guessing('>.*', 1);
    button(tag, 'Run').click();
    await says(tag, 'Use Step');
    expect(shown(tag).ending.outcome).to.equal('miss');
    await tag.step();
    expect(shown(tag).world.turtle).to.include({ x: 1 });
    await tag.step();
    await says(tag, 'Use Step');
    expect(tag.heard.filter(({ name }) => name === 'turtle-result')).to.have.length(1);
  });

  it('that is right is shown as a win, though the turtle stops short of the gem', async () => {
    const tag = await guessing('>..*', 2);
    button(tag, 'Run').click();
    await says(tag, 'just where you said');
    expect(shown(tag).ending.outcome).to.equal('win');
  });

  it('is taken away by starting again, and given back by Undo', async () => {
    const tag = await guessing('>..*', 2);
    button(tag, 'Start again').click();
    await says(tag, 'Tap that square');
    expect(stageOf(tag).marked).to.equal(null);
    button(tag, 'Undo').click();
    await says(tag, 'That is your guess');
    expect(stageOf(tag).marked).to.eql({ x: 2, y: 0 });
  });
});

it('offers a game by hand back after Reset', async () => {
  const tag = await readyTag(level('>..*', { byHand: true }));
  const { playback } = deepAll(tag, 'turtle-hand-player')[0];
  playback.move([['forward']]);
  await until(() => !playback.isPlaying);
  button(tag, 'Reset').click();
  await until(() => button(tag, 'Get my game back'));
  expect(shown(tag).world.turtle).to.include({ x: 0 });
  button(tag, 'Get my game back').click();
  expect(shown(tag).world.turtle).to.include({ x: 1 });
});

it('keeps breakpoints and Undo when the language changes, and shows the spots while paused', async () => {
  const tag = await readyTag(level('>..*'));
  tag.program = [{ repeat: 3, do: ['forward'] }];
  click(deepAll(tag, '.lab-breakpoint')[1]);
  tag.lang = 'ja';
  await until(() => deepAll(tag, '.lab-editor[lang=ja] .lab-breakpoint.lab-on').length);
  await tag.ready;
  deepAll(tag, '.run')[0].click();
  await until(() => deepAll(tag, 'turtle-blocks-player')[0].playback.stoppedBefore === 1);
  await until(() => deepAll(tag, '.lab-spot').every((spot) => spot.getBoundingClientRect().width));
  button(tag, 'もとに もどす').click();
  expect(tag.program).to.eql([]);
});
