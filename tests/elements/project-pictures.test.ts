import { expect } from 'chai';
import { PictureMaker } from '../../src/data/projects/pictures/picture-maker.ts';

const level = { version: 1, id: 'sheet', game: 'pen', kind: 'project', blocks: 'all', boards: [{}] };
const projectOf = (program) => ({ version: 1, title: '', level, program, seed: 1, inputs: [] });
const pen = (action, value) => ({ action, with: [value] });
const forEver = (...body) => ({ repeat: 1_000_000, do: [{ repeat: 1_000_000, do: body }] });

const LINE = projectOf([pen('forward', 50)]);
const ENDLESS = projectOf([pen('forward', 50), forEver(pen('left', { op: 'random', of: [0, 360] }))]);

describe("a project's picture", () => {
  it('waits for no endless run, which shows its beginning and can be stopped', async () => {
    const [maker, leaving, beginnings] = [new PictureMaker(), new AbortController(), []];
    const options = { signal: leaving.signal, onBeginning: (picture) => beginnings.push(picture) };
    const endless = maker.imageOf(ENDLESS, options).catch(({ name }) => name);
    const line = await maker.imageOf(LINE, {});
    expect(beginnings).to.deep.equal([line]);
    leaving.abort();
    expect(await endless).to.equal('AbortError');
  });

  it('is shown as a bitmap when it has very many strokes, and is still saved as an SVG', async () => {
    const maker = new PictureMaker();
    const spiral = projectOf([{ repeat: 12_000, do: [pen('forward', 3), pen('left', 1.01)] }]);
    expect(await maker.imageOf(spiral, {})).to.match(/^data:image\/png/);
    expect(await maker.svgOf(spiral, 'Round')).to.match(/^<svg.*<title>Round</);
  });

  it('is refused for a program that cannot be read, and the next is still made', async () => {
    const maker = new PictureMaker();
    const failure = await maker.imageOf(projectOf(['fly']), {}).catch((error) => error);
    expect(failure).to.be.an('error');
    expect(await maker.imageOf(LINE, {})).to.match(/^data:image\/svg/);
  });
});
