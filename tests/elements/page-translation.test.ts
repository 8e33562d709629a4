import { expect } from 'chai';
import { courseOf, deepAll, level, readyTag, removeTags, textOf, until } from './lab.ts';

afterEach(removeTags);

const course = courseOf([
  level('>.*', { id: 'one', title: 'First', task: 'Walk.' }),
  level('>..*', { id: 'two', title: 'Second', task: 'Walk further.' }),
]);

const standInFor = ({ data }) => Object.assign(document.createElement('font'), { textContent: `«${data}»` });

const WAYS = {
  'replaces each text': (text) => text.replaceWith(standInFor(text)),
  'adds its own text, then removes ours': (text) => (text.after(standInFor(text)), text.remove()),
  'removes our text, then adds its own': (text) => {
    const { parentNode, nextSibling } = text;
    text.remove();
    parentNode.insertBefore(standInFor(text), nextSibling);
  },
};

function translate(tag, swap) {
  for (const element of deepAll(tag, ':not(font, style, script, svg, svg *)'))
    for (const node of [...element.childNodes]) if (node instanceof Text) swap(node);
}

describe('under a translator that', () => {
  for (const [name, swap] of Object.entries(WAYS))
    it(`${name}, the title, task and count go on changing`, async () => {
      const tag = await readyTag(course, { level: 'one' });
      const shown = () => deepAll(tag, 'turtle-blocks-player')[0].shadowRoot.textContent;
      for (const [id, title, task] of [
        ['two', 'Second', 'Walk further.'],
        ['one', 'First', 'Walk.'],
      ]) {
        translate(tag, swap);
        tag.level = id;
        await tag.ready;
        await until(() => textOf(tag, '.speech .childs-words') === task);
        expect(textOf(tag, 'h1, h2')).to.equal(title);
      }
      translate(tag, swap);
      tag.program = ['forward', 'forward'];
      await until(() => shown().includes('2 blocks'));
      expect(shown()).not.to.include('0 blocks');
      expect(textOf(tag, '.speech .childs-words')).to.equal('«Walk.»');
      expect((await tag.run()).outcome).to.equal('win');
      await until(() => deepAll(tag, '.speech .next').length);
    });
});
