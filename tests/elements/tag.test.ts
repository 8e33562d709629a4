import { expect } from 'chai';
import { addTag, button, courseOf, deepAll, failureOf, level, readyTag, removeTags, textOf, until } from './lab.ts';

const says = (tag, pattern) => until(() => pattern.test(textOf(tag, '.speech p')));
const results = (tag) => tag.heard.filter(({ name }) => name === 'turtle-result');
const twoLevels = courseOf([level('>~*', { id: 'a' }), level('>.*', { id: 'b' })]);

afterEach(removeTags);

describe('<turtle-lab>', () => {
  it('takes a program before it is ready, runs it, and tells the page', async () => {
    const tag = addTag(level('>~*'));
    tag.program = ['jump'];
    expect(tag.program).to.eql(['jump']);
    const result = await tag.run();
    expect(result).to.include({ outcome: 'win', blocks: 1 });
    expect(tag.heard).to.eql([{ name: 'turtle-result', ...result, level: 'test', program: ['jump'] }]);
  });

  it('steps both ways, announces each step, and brings the result with the last', async () => {
    const tag = await readyTag(level('>.*'));
    tag.program = ['forward', 'forward'];
    for (const move of ['step', 'stepBack', 'step']) await tag[move]();
    await until(() => textOf(tag, '.narration') === 'Block 1, forward. Row 1, column 2, facing east.');
    expect(tag.heard).to.eql([]);
    await tag.step();
    expect(results(tag)).to.have.length(1);
  });

  it('gives a rejected result for too many blocks, and says why', async () => {
    const tag = await readyTag(level('>.*', { maxBlocks: 1 }));
    tag.program = ['forward', 'forward'];
    expect(await tag.run()).to.include({ outcome: 'rejected', reason: 'too-many-blocks' });
    await says(tag, /Too many blocks/);
    expect(textOf(tag, '.count')).to.equal('1 too many');
  });

  it('follows its level attribute, and reflects the level that the pupil goes on to', async () => {
    const tag = await readyTag(twoLevels, { level: 'a' });
    tag.program = ['jump'];
    await tag.run();
    await until(() => button(tag, 'Next'));
    button(tag, 'Next').click();
    await tag.ready;
    expect([tag.getAttribute('level'), tag.program]).to.eql(['b', []]);
  });

  it('opens a new src, whichever level the pupil had gone on to', async () => {
    const urlOf = (content) => `data:application/json,${encodeURIComponent(JSON.stringify(content))}`;
    const tag = await readyTag(null, { src: urlOf(twoLevels) });
    await until(() => deepAll(tag, 'button.continue').length);
    deepAll(tag, 'button.continue')[0].click();
    await until(() => tag.level === 'a');
    tag.src = urlOf(level('>*', { starter: ['forward'] }));
    expect((await tag.run()).outcome).to.equal('win');
  });

  it('opens the level that it is given, even if its lesson is not open yet', async () => {
    const tag = await readyTag({ ...twoLevels, inOrder: true }, { level: 'b' });
    tag.program = ['jump'];
    expect((await tag.run()).outcome).to.equal('win');
  });

  it('changes language without losing blocks', async () => {
    const tag = await readyTag(level('>*'));
    tag.program = ['forward'];
    tag.lang = 'ja';
    await tag.ready;
    await until(
      () => button(tag, 'うごかす') && deepAll(tag, 'svg text').some((text) => text.textContent === 'すすむ'),
    );
    expect(tag.program).to.eql(['forward']);
  });

  it('shows its starter when read-only, and keeps nothing', async () => {
    const example = level('>*', { starter: ['forward'] });
    const shown = await readyTag(example, { readonly: '', 'storage-key': 'read-only' });
    expect((await shown.run()).outcome).to.equal('win');
    shown.program = ['left'];
    expect((await readyTag(example, { 'storage-key': 'read-only' })).program).to.eql(['forward']);
  });

  it('still works after being removed and put back', async () => {
    const tag = await readyTag(level('>*'));
    tag.program = ['forward'];
    tag.remove();
    document.body.append(tag);
    expect((await tag.run()).outcome).to.equal('win');
    expect(deepAll(tag, 'turtle-stage').flatMap((stage) => deepAll(stage, 'canvas'))).to.have.length(1);
  });

  it('passes a loop lesson solved with no loop, with a nudge', async () => {
    const tag = await readyTag(level('>.*', { teaches: ['repeat'] }));
    tag.program = ['forward', 'forward'];
    await tag.run();
    await says(tag, /You got the gem! Can you do it with a loop/);
  });
});

describe('running', () => {
  it('asks for a block when there is none under "when run"', async () => {
    const tag = await readyTag(level('>*'));
    button(tag, 'Run').click();
    await says(tag, /Attach a block/);
  });

  it('says that the turtle is going round and round', async () => {
    const tag = await readyTag(level('>*', { blocks: ['until'] }));
    tag.program = [{ until: 'onGem', do: [] }];
    expect((await tag.run()).outcome).to.equal('endless');
    await says(tag, /round and round/);
  });

  it('can be reset at once under three nested loops at the largest count', async () => {
    const tag = await readyTag(level('>*'));
    const nest = (body) => [{ repeat: 1_000_000, do: body }];
    tag.program = nest(nest(nest(['left'])));
    const running = failureOf(tag.run());
    await until(() => button(tag, 'Pause'));
    button(tag, 'Reset').click();
    expect((await running).name).to.equal('AbortError');
  });

  for (const [what, interrupt] of Object.entries({
    'a reset': (tag) => tag.reset(),
    'a change of level': (tag) => (tag.level = 'b'),
    'deleting the running block': (tag) => (tag.program = []),
  })) {
    it(`is aborted by ${what}, with no late win`, async () => {
      const tag = await readyTag(twoLevels, { level: 'a' });
      tag.program = [{ repeat: 8, do: ['left'] }, 'jump'];
      const running = failureOf(tag.run());
      await until(() => button(tag, 'Pause'));
      interrupt(tag);
      expect((await running).name).to.equal('AbortError');
      tag.program = ['right'];
      await tag.run();
      expect(results(tag).map(({ outcome }) => outcome)).to.eql(['miss']);
    });
  }

  it('is aborted by a reset that comes before it has begun', async () => {
    const tag = await readyTag(level('>*', { starter: ['forward'] }));
    const running = failureOf(tag.run());
    tag.reset();
    expect((await running).name).to.equal('AbortError');
  });
});

describe('bad input', () => {
  for (const [what, content, attributes, message] of [
    ['a wrong tile', level('>x*'), {}, /board 1: row 1, column 2: "x" is not a tile/],
    ['broken JSON', '{"version": 1,', {}, /not valid JSON/],
    ['a missing file', null, { src: 'lost.json' }, /^lost\.json: .*404/],
    ['a missing level', twoLevels, { level: 'c' }, /no level with the id "c".*a, b/],
  ]) {
    it(`is shown, told and thrown for ${what}`, async () => {
      const tag = addTag(content, attributes);
      const error = await failureOf(tag.ready);
      expect(error.message).to.match(message);
      await until(() => textOf(tag, '.failure p') === error.message);
      expect(tag.heard).to.eql([{ name: 'turtle-error', message: error.message }]);
    });
  }

  it('keeps the blocks when a broken program is set', async () => {
    const tag = await readyTag(level('>*', { starter: ['left'] }));
    tag.program = ['forward', 'fly'];
    expect(tag.program).to.eql(['left']);
    expect(tag.heard[0].message).to.match(/block 2: "fly"/);
    await until(() => textOf(tag, '.notice').includes('"fly"'));
  });
});

describe('drafts', () => {
  it('survive twenty fast switches of level', async () => {
    const tag = await readyTag(twoLevels, { level: 'a' });
    tag.program = ['jump'];
    tag.level = 'b';
    tag.program = ['forward'];
    await tag.ready;
    for (let switches = 0; switches < 20; switches++) {
      tag.level = switches % 2 ? 'b' : 'a';
      await new Promise((later) => setTimeout(later, switches));
    }
    const again = (id) => readyTag(twoLevels, { level: id, 'storage-key': tag.storageKey });
    expect([(await again('a')).program, (await again('b')).program]).to.eql([['jump'], ['forward']]);
  });

  it('open whole after the level has stopped offering one of their blocks', async () => {
    const before = await readyTag(level('>..*'));
    before.program = ['jump', 'forward'];
    const after = await readyTag(level('>..*', { blocks: ['forward'] }), { 'storage-key': before.storageKey });
    expect(after.program).to.eql(['jump', 'forward']);
    expect((await after.run()).reason).to.equal('block-not-offered');
  });
});
