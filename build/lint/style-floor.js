// Reports CSS that the oldest browsers lack, in Lit's css`` templates and, through `cssFiles`, in .css files.
import { parse, walk } from 'css-tree';
import { child, data, lacking, messages, tooNew } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const FUNCTIONS = [types, types.color, types.gradient, types.image, types['basic-shape'], types['transform-function']];
const functionNamed = (name) =>
  name === 'linear'
    ? types['easing-function']['linear-function']
    : FUNCTIONS.map((group) => child(group, name)).find(Boolean);
/** The data gives these keywords for the longhands only. */
const LONGHANDS = { 'place-items': 'align-items', 'place-content': 'align-content', 'place-self': 'align-self' };

/** Each name that a node uses, with its feature. The walker is `this`, and says what the node is inside. */
function usesOf(node) {
  const { type, name = node.property } = node;
  if (type === 'Atrule') return [[`@${name}`, child(atRules, name)]];
  if (type === 'Feature') return [[`(${name})`, child(atRules.media, name)]];
  if (type === 'PseudoClassSelector' || type === 'PseudoElementSelector') return [[`:${name}`, child(selectors, name)]];
  if (type === 'NestingSelector') return [['nesting', selectors.nesting]];
  if (type === 'Dimension') return [[node.unit, child(types.length, node.unit)]];
  if (type === 'Function') {
    const isRelative = node.children.first?.name === 'from';
    return [[`${name}()`, isRelative ? child(functionNamed(name), 'relative_syntax') : functionNamed(name)]];
  }
  if (type === 'Declaration') return [[name, child(properties, name)]];
  if (type !== 'Identifier' || !this.declaration) return [];
  const { property } = this.declaration;
  const keyword = child(child(properties, property), name) ?? child(child(properties, LONGHANDS[property]), name);
  return [[`${property}: ${name}`, keyword]];
}

/** What is new in a style sheet. It may be used inside `@supports`, or after a value for older browsers to keep. */
function faultsIn(css) {
  const faults = [];
  const sheet = parse(css, { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const declaration = node.type === 'Declaration' ? node : this.declaration;
    const siblings = declaration ? (this.block?.children.toArray() ?? []) : [];
    const isAfterFallback = siblings
      .slice(0, siblings.indexOf(declaration))
      .some(({ property }) => property === declaration.property);
    if (isAfterFallback && node === declaration) return walk.skip;
    const prefixes = siblings.flatMap(
      ({ property = '' }) =>
        /^-\w+-/.exec(property)?.filter((prefix) => property === prefix + declaration.property) ?? [],
    );
    for (const [name, feature] of usesOf.call(this, node)) {
      // The data does not repeat a property's prefixes for its values.
      const browsers = prefixes.length && node !== declaration ? [] : lacking(feature, prefixes);
      if (browsers.length) faults.push({ name, browsers, offset: node.loc.start.offset });
    }
  });
  return faults;
}

export const styleFloor = {
  meta: { messages, schema: [{ type: 'object', properties: { allow: { type: 'array' } } }] },
  create: ({ sourceCode, report, options: [{ allow = [] } = {}] }) => ({
    'TaggedTemplateExpression[tag.name="css"] > TemplateLiteral'({ quasis, range: [start, end] }) {
      // Each `${…}` becomes a comment of its own length, so that offsets hold.
      const text = sourceCode.text.slice(start + 1, end - 1).split('');
      for (const [index, { range }] of quasis.slice(1).entries()) {
        const [from, to] = [quasis[index].range[1] - 2 - (start + 1), range[0] - start];
        text.splice(from, to - from, ...`/*${' '.repeat(to - from - 4)}*/`);
      }
      const css = text.join('');
      // A template may hold bare declarations, for use inside a rule of another.
      const wrapper = css.includes('{') ? '' : 'a{';
      for (const { name, browsers, offset } of faultsIn(wrapper + css)) {
        const loc = sourceCode.getLocFromIndex(start + 1 + offset - wrapper.length);
        if (!allow.some((allowed) => name === allowed || name.startsWith(`${allowed}: `)))
          report({ loc, ...tooNew(name, browsers) });
      }
    },
  }),
};

/** Has ESLint read a .css file as one template. */
export const cssFiles = {
  preprocess: (text) => [`css\`${text.replace(/[`\\$]/g, '_')}\``],
  postprocess: ([found]) => found.filter(({ ruleId, fatal }) => fatal || ruleId?.endsWith('/style')),
};
