import {
  blockName,
  expressionsOf,
  operandsOf,
  statementsOf,
  type Expression,
  type Tree,
} from '../../core/language/tree.ts';

/** The parts of the watch panel that a program has use for. */
export interface Sections {
  readonly variables: boolean;
  readonly calls: boolean;
  readonly console: boolean;
  /** Whether one line would be too little, as it is for lists, arguments and printed lines. */
  readonly needsRoom: boolean;
}

const opsIn = (expression: Expression): string[] => [
  ...(expression.kind === 'op' ? [expression.name] : []),
  ...operandsOf(expression).flatMap(opsIn),
];

/** Null for a program with nothing to watch. */
export function sectionsFor(tree: Tree): Sections | null {
  const statements = statementsOf(tree);
  const names = new Set([...statements.map(blockName), ...statements.flatMap(expressionsOf).flatMap(opsIn)]);
  const uses = (...blocks: string[]): boolean => blocks.some((block) => names.has(block));
  const [variables, calls, console] = [uses('set', 'count', 'forEach'), uses('define'), uses('print', 'input')];
  const hasArguments = statements.some((statement) => statement.kind === 'define' && statement.params?.length);
  const needsRoom = console || hasArguments || (variables && uses('list'));
  return variables || calls || console ? { variables, calls, console, needsRoom } : null;
}
