import type { Statement, Tree } from '../../language/tree.ts';
import { rewritten } from './expressions.ts';

type Names = Record<'variables' | 'functions', string[]>;

type Rename = (kind: keyof Names, name: string) => string;

/** More would be too many ways to pair them. */
const MOST_RENAMED = 2;

const renamed = (program: Tree, rename: Rename): Tree =>
  rewritten(program, {
    statement: (block) => renamedBlock(block, rename),
    expression(expression) {
      if (expression.kind === 'result') return { ...expression, name: rename('functions', expression.name) };
      return expression.kind === 'variable'
        ? { ...expression, name: rename('variables', expression.name) }
        : expression;
    },
  });

function renamedBlock(block: Statement, rename: Rename): Statement {
  if (block.kind === 'call') return { ...block, name: rename('functions', block.name) };
  if ('variable' in block) return { ...block, variable: rename('variables', block.variable) };
  if (block.kind !== 'define') return block;
  const [params, locals] = [block.params, block.locals].map((names) => names?.map((name) => rename('variables', name)));
  return { ...block, name: rename('functions', block.name), ...(params && { params }), ...(locals && { locals }) };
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
