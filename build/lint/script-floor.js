// Reports JavaScript and DOM built-ins that the oldest browsers lack. It goes by names, as types would take too long.
import { child, data, lacking, messages, tooNew } from './support.js';

const { builtins } = data.javascript;
const { api } = data;
const INSTANCES = { document: api.Document, navigator: api.Navigator, crypto: api.Crypto, window: api.Window };
/** The types whose methods any object here may have. Those of rarer ones share their names with our own. */
const EVERYDAY =
  /^(Array|TypedArray|Uint8Array|String|Map|Set|WeakMap|Promise|RegExp|Date|Node|Element|HTML\w*Element|Document|ShadowRoot|Range|Selection|Blob|Response|ReadableStream|URL|URLSearchParams|CanvasRenderingContext2D|IDBObjectStore|IDBIndex|AudioParam|\w*Event)$/;

const membersOf = (owners) => owners.flatMap(Object.entries).filter(([name]) => name !== '__compat');
const isOld = ([, feature]) => !lacking(feature).length;

/** By name, the methods that are new wherever they are found. */
function newMethods() {
  const owners = Object.entries({ ...builtins, ...api }).flatMap(([name, owner]) => (EVERYDAY.test(name) ? owner : []));
  const old = membersOf([...Object.values(builtins), ...Object.values(api)]).filter(isOld);
  const methods = new Map(membersOf(owners.filter((owner) => !lacking(owner).length)));
  for (const [name] of old) methods.delete(name);
  return methods;
}
const NEW_METHODS = newMethods();

const globalNamed = (name) => child(builtins, name) ?? child(api, name) ?? child(api.Window, name);
const staticOf = (owner, name) =>
  child(child(builtins, owner), name) ??
  child(child(api, owner), `${name}_static`) ??
  child(child(INSTANCES, owner), name);

/** `a.b?.()`, `a.b?.c` and `typeof a` ask first whether it is there. */
const isGuarded = (node) =>
  (node.parent.optional && (node.parent.callee ?? node.parent.object) === node) || node.parent.operator === 'typeof';

export const scriptFloor = {
  meta: { messages, schema: [{ type: 'object', properties: { allow: { type: 'array' } } }] },
  create({ sourceCode, report, options: [{ allow = [] } = {}] }) {
    function check(node, name, feature) {
      const browsers = lacking(feature);
      if (browsers.length && !isGuarded(node) && !allow.includes(name)) report({ node, ...tooNew(name, browsers) });
    }
    const { through, variables } = sourceCode.scopeManager.globalScope;
    const references = [...through, ...variables.filter(({ defs }) => !defs.length).flatMap((one) => one.references)];
    const globals = new Set(references.filter((one) => one.isValueReference !== false).map((one) => one.identifier));
    const isImport = (node) =>
      sourceCode.scopeManager.globalScope.childScopes[0]?.set.get(node.name)?.defs[0]?.type === 'ImportBinding';
    return {
      'Program:exit': () => globals.forEach((node) => check(node, node.name, globalNamed(node.name))),
      'MemberExpression[computed=false]'(node) {
        const { object, property, parent } = node;
        const own = globals.has(object) && staticOf(object.name, property.name);
        if (own) check(node, `${object.name}.${property.name}`, own);
        else if (parent.callee === node && object.type !== 'ThisExpression' && !isImport(object))
          check(node, `.${property.name}()`, NEW_METHODS.get(property.name));
      },
    };
  },
};
