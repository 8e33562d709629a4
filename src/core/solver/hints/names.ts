import { bodiesOf, withBodies, type Expression, type Statement, type Tree } from '../../language/tree.ts';

type Names = Record<'variables' | 'functions', string[]>;

type Rename = (kind: keyof Names, name: string) => string;

/** More would be too many ways to pair them. */
const MOST_RENAMED = 2;

const renamed = (program: Tree, rename: Rename): Tree => program.map((block) => renamedBlock(block, rename));

function renamedBlock(block: Statement, rename: Rename): Statement {
  const head = renamedHead(block, rename);
  return withBodies(
    head,
    bodiesOf(block).map((body) => renamed(body, rename)),
  );
}

function renamedHead(block: Statement, rename: Rename): Statement {
  const inside = (expression: Expression): Expression => renamedExpression(expression, rename);
  switch (block.kind) {
    case 'action':
    case 'command':
      return { ...block, args: block.args.map(inside) };
    case 'comment':
      return block;
    case 'return':
      return block.value ? { ...block, value: inside(block.value) } : block;
    case 'forEach':
      return { ...block, variable: rename('variables', block.variable), items: inside(block.items) };
    case 'repeat':
      return { ...block, times: inside(block.times) };
    case 'until':
    case 'while':
    case 'if':
    case 'waitUntil':
      return { ...block, condition: inside(block.condition) };
    case 'define': {
      const [params, locals] = [block.params, block.locals].map((names) =>
        names?.map((name) => rename('variables', name)),
      );
      return { ...block, name: rename('functions', block.name), ...(params && { params }), ...(locals && { locals }) };
    }
    case 'call':
      return { ...block, name: rename('functions', block.name), ...(block.args && { args: block.args.map(inside) }) };
    case 'set':
      return { ...block, variable: rename('variables', block.variable), value: inside(block.value) };
    case 'change':
      return { ...block, variable: rename('variables', block.variable), by: inside(block.by) };
    case 'count': {
      const variable = rename('variables', block.variable);
      return { ...block, variable, from: inside(block.from), to: inside(block.to), by: inside(block.by) };
    }
  }
}

function renamedExpression(expression: Expression, rename: Rename): Expression {
  const inside = (operand: Expression): Expression => renamedExpression(operand, rename);
  switch (expression.kind) {
    case 'number':
    case 'text':
    case 'colour':
    case 'boolean':
    case 'sensor':
    case 'condition':
      return expression;
    case 'op':
      return { ...expression, args: expression.args.map(inside) };
    case 'result':
      return { ...expression, name: rename('functions', expression.name), args: expression.args.map(inside) };
    case 'variable':
      return { ...expression, name: rename('variables', expression.name) };
    case 'math':
    case 'compare':
      return { ...expression, left: inside(expression.left), right: inside(expression.right) };
    case 'not':
      return { ...expression, operand: inside(expression.operand) };
    case 'and':
    case 'or':
      return { ...expression, operands: expression.operands.map(inside) };
  }
}

export function namesIn(program: Tree): Names {
  const found = { variables: new Set<string>(), functions: new Set<string>() };
  renamed(program, (kind, name) => (found[kind].add(name), name));
  return { variables: [...found.variables], functions: [...found.functions] };
}

/** `winner` as it is, and with the pupil's names for its first variables and functions, paired in every way. */
export function inPupilsNames(winner: Tree, pupils: Tree): Tree[] {
  const [own, theirs] = [namesIn(winner), namesIn(pupils)];
  const slots = (['functions', 'variables'] as const).flatMap((kind) => own[kind].map((name) => ({ kind, name })));
  return slots.slice(0, MOST_RENAMED).reduce(
    (versions, { kind, name }) =>
      versions.flatMap((version) => {
        const now = namesIn(version)[kind][own[kind].indexOf(name)]!;
        // Swapping two names never joins two variables into one.
        const swapped = (other: string): Tree =>
          renamed(version, (of, old) => (of !== kind ? old : old === now ? other : old === other ? now : old));
        return [version, ...theirs[kind].filter((other) => other !== now).map(swapped)];
      }),
    [winner],
  );
}
