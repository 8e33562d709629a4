import { expect } from 'chai';
import { eventsFired, mount, unmountAll } from './blocks-fixture.ts';

afterEach(unmountAll);

/** The program after the block that is called "other" has been given a name by typing. */
async function afterNaming(program, type, name) {
  const lab = await mount({ program });
  const fields = lab.all(`svg.blocklySvg .block-${type} > .blocklyInputField`);
  lab.type(
    fields.find((field) => field.textContent === 'other'),
    name,
  );
  await lab.enter();
  await eventsFired();
  return lab.editor.program;
}

describe('a typed name that looks like another', () => {
  const sets = (second) => [
    { set: 'né', to: 1 },
    { set: second, to: 2 },
    { change: second, by: 1 },
  ];

  it('is the same variable', async () =>
    expect(await afterNaming(sets('other'), 'set', 'ｎe\u0301\u200b')).to.deep.equal(sets('né')));

  it('is another variable when its capitals differ', async () =>
    expect(await afterNaming(sets('other'), 'set', 'Né')).to.deep.equal(sets('Né')));

  it('is taken already for a function', async () => {
    const program = [
      { define: 'hop', do: [] },
      { define: 'other', do: [] },
    ];
    expect(await afterNaming(program, 'define', 'h\u043ep')).to.deep.equal(program);
  });
});
