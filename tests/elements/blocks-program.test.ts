import { expect } from 'chai';
import fc from 'fast-check';
import { InputError } from '../../src/core/input/input-error.ts';
import { LIMITS } from '../../src/core/input/limits.ts';
import { readProgram } from '../../src/core/language/read-program.ts';
import { COMPARISONS, OPERATIONS } from '../../src/core/language/tree.ts';
import { carry, click, eventsFired, mount, pointOf, tap, unmountAll, vocabulary } from './blocks-fixture.ts';

afterEach(unmountAll);

const record = (parts, optional = {}) =>
  fc.record({ ...parts, ...optional }, { requiredKeys: Object.keys(parts), noNullPrototype: true });
const name = fc.constantFrom('n', ' spaced ', '<b>%1 %{BKY_X}', 'かず', '7');
const shallow = { maxDepth: 2, depthIdentifier: 'value' };
const { body } = fc.letrec((tie) => {
  const pair = fc.tuple(tie('number'), tie('number'));
  const several = fc.array(tie('condition'), { maxLength: 3 });
  const statement = (parts, optional) => record(parts, { ...optional, id: fc.string() });
  return {
    number: fc.oneof(
      shallow,
      fc.integer({ min: 0, max: 99 }),
      fc.constant('steps'),
      record({ get: name }),
      record({ math: fc.constantFrom(...OPERATIONS), of: pair }),
    ),
    condition: fc.oneof(
      shallow,
      fc.constantFrom(...Object.keys(vocabulary.conditions)),
      record({ not: tie('condition') }),
      record({ and: several }),
      record({ or: several }),
      record({ compare: fc.constantFrom(...COMPARISONS), of: pair }),
    ),
    body: fc.array(tie('statement'), { maxLength: 3 }),
    statement: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('forward', 'left'),
      record({ action: fc.constant('jump'), id: fc.string() }),
      statement({ action: fc.constant('dial'), with: fc.tuple(tie('number')) }),
      statement({ repeat: tie('number'), do: tie('body') }),
      statement({ until: tie('condition'), do: tie('body') }),
      statement({ while: tie('condition'), do: tie('body') }),
      statement({ if: tie('condition'), do: tie('body') }, { else: tie('body') }),
      statement({ call: fc.constantFrom('f', 'g') }),
      statement({ waitUntil: tie('condition') }),
      statement({ set: name, to: tie('number') }),
      statement({ change: name, by: fc.integer({ min: -LIMITS.number, max: LIMITS.number }) }),
      statement({ count: name, from: tie('number'), to: tie('number'), by: tie('number'), do: tie('body') }),
    ),
  };
});
const programs = fc
  .tuple(body, body, body, body, body)
  .map(([first, f, second, g, third]) => [
    ...first,
    { define: 'f', do: f },
    ...second,
    { define: 'g', do: g, id: 'g' },
    ...third,
  ]);

const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe('the program in the editor', () => {
  it('reads back as it was set, and again from its draft', async () => {
    const lab = await mount();
    for (const program of fc.sample(programs, { seed: 2, numRuns: 25 })) {
      lab.editor.program = readProgram(program, vocabulary);
      expect(lab.editor.program).to.deep.equal(program);
      await lab.open({ contents: { draft: throughJson(lab.editor.draft) } });
      expect(lab.editor.program).to.deep.equal(program);
      expect(lab.editor.unfinished).to.equal(null);
    }
  });

  it('holds the longest program that it states, and refuses a longer one without a change', async () => {
    const longest = Array(LIMITS.editorBlocks).fill('left');
    const { editor } = await mount({ program: longest });
    expect(() => (editor.program = [...longest, 'left'])).to.throw(InputError, String(LIMITS.editorBlocks));
    expect(editor.program).to.deep.equal(longest);
    expect(editor.canUndo).to.equal(false);
  });

  it('leaves out a loose block, which looks idle and is kept in the draft', async () => {
    const lab = await mount({ program: ['forward'] });
    await carry(lab.tool('jump'), pointOf(lab.host, 650, 400))();
    await lab.open({ contents: { draft: throughJson(lab.editor.draft) } });
    expect(lab.editor.program).to.deep.equal(['forward']);
    expect(lab.one('.lab-loose').textContent).to.equal('jump');
    expect(Number(getComputedStyle(lab.one('.lab-loose')).opacity)).to.be.below(1);
  });

  it('is unfinished when a call has lost its function', async () => {
    const lab = await mount({ program: ['left', { call: 'hop' }, { define: 'hop', do: ['jump'] }] });
    tap(lab.block('define'));
    await eventsFired();
    click(lab.one('.lab-bin'));
    expect(lab.editor.unfinished.block).to.equal(1);
    expect(lab.editor.unfinished.why('en')).to.contain('no function called “hop”');
  });

  it('is unfinished when two functions have one name', async () => {
    const lab = await mount({ program: ['hop', 'hop'].map((define) => ({ define, do: [] })) });
    expect(lab.editor.unfinished.why('en')).to.contain('Two functions');
  });
});

describe('saved work', () => {
  it('loads whole when the level no longer offers a block, and flags that block', async () => {
    const lab = await mount({ program: ['forward', 'laser', 'forward'] });
    await lab.open({ contents: { draft: lab.editor.draft }, offer: { blocks: ['forward'], conditions: [] } });
    expect(lab.editor.program).to.deep.equal(['forward', 'laser', 'forward']);
    expect(lab.all('.lab-flagged > .blocklyPath').map((path) => path.ariaLabel)).to.deep.equal(['laser,']);
  });

  it('keeps what was inside a type of block that no longer exists', async () => {
    const lab = await mount({ program: ['left', { repeat: 2, do: ['jump'] }, 'right'] });
    const draft = JSON.parse(JSON.stringify(lab.editor.draft).replace('"type":"repeat"', '"type":"forever"'));
    await lab.open({ contents: { draft } });
    expect(lab.editor.program).to.deep.equal(['left', 'forever', 'jump', 'right']);
    expect(lab.editor.unfinished.block).to.equal(1);
  });

  it('is refused, with nothing changed, if it is of a later version', async () => {
    const lab = await mount({ program: ['left'] });
    const refusal = await lab.open({ contents: { draft: { version: 2, workspace: [] } } }).catch((error) => error);
    expect(refusal).to.be.instanceOf(InputError);
    expect(lab.editor.program).to.deep.equal(['left']);
  });

  it('is never reported as edited by switching levels fast, or by setting the program', async () => {
    const lab = await mount();
    const opened = [];
    for (let repeat = 0; repeat < 20; repeat++) {
      opened.push(lab.open({ contents: { program: [{ repeat, do: [] }] }, lang: repeat % 2 ? 'en' : 'ja' }));
      if (repeat % 5 === 0) await opened.at(-1);
    }
    await Promise.all(opened);
    expect(lab.editor.program).to.deep.equal([{ repeat: 19, do: [] }]);
    expect(lab.all('svg.blocklySvg')).to.have.length(1);
    lab.editor.program = ['left'];
    await eventsFired();
    expect(lab.edits).to.equal(0);
  });
});
