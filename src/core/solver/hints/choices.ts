import { offerOf, type Puzzle } from '../../engine/level.ts';
import { isRecording } from '../../engine/recording.ts';
import { LIMITS } from '../../input/limits.ts';
import { faultOf } from '../../language/offer.ts';
import { treeOf } from '../../language/program.ts';
import {
  COMPARISONS,
  OPERATIONS,
  actionNode,
  conditionNode,
  isDefinition,
  notNode,
  numberNode,
  statementsOf,
  type Expression,
  type ExpressionOf,
  type Statement,
  type Tree,
} from '../../language/tree.ts';
import { initialArgument, isNumberParameter } from '../../language/vocabulary.ts';
import { bare, labelOf } from './edit.ts';
import { namesIn } from './names.ts';

const range = (least: number, most: number): number[] => Array.from({ length: most - least + 1 }, (_, n) => least + n);

const SMALL_NUMBERS = range(0, 20);
const COUNTS = range(2, 12);
const NEARBY = [1, -1, 2, -2, 3, -3];

/** The blocks that an edit of one program may bring in. All are bare, and on offer. */
export class Choices {
  readonly blocks: readonly Statement[];
  private readonly variables: readonly string[];
  private readonly values: readonly Expression[];
  private readonly questions: readonly Expression[];

  constructor(
    private readonly puzzle: Puzzle,
    program: Tree,
  ) {
    const { game, level } = puzzle;
    const { variables, functions } = namesIn(program);
    const stored = level.solution && !isRecording(level.solution) ? statementsOf(treeOf(level.solution)) : [];
    const plain = Object.keys(game.conditions).map(conditionNode);
    const takesNothing = (name: string): boolean =>
      !program.some((block) => isDefinition(block) && block.name === name && block.params?.length);
    this.variables = variables;
    this.values = [
      ...Object.keys(game.sensors ?? {}).map((name): Expression => ({ kind: 'sensor', name })),
      ...variables.map((name): Expression => ({ kind: 'variable', name })),
    ];
    this.questions = [...plain, ...plain.map(notNode)];
    const actions = Object.entries(game.actions).map(([name, { parameters = [] }]) =>
      actionNode(name, parameters.map(initialArgument)),
    );
    this.blocks = this.offered([
      ...actions,
      ...functions.filter(takesNothing).map((name): Statement => ({ kind: 'call', name })),
      ...[...stored, ...statementsOf(program)].filter((block) => fitsAnywhere(block)).map(bare),
      ...actions.flatMap((action) => this.changed(action)),
      ...variables.flatMap((variable): Statement[] => [
        { kind: 'set', variable, value: numberNode(0) },
        { kind: 'set', variable, value: numberNode(1) },
        { kind: 'change', variable, by: numberNode(1) },
        { kind: 'change', variable, by: numberNode(-1) },
      ]),
      { kind: 'until', condition: conditionNode(game.goal), body: [] },
      ...COUNTS.map((count): Statement => ({ kind: 'repeat', times: numberNode(count), body: [] })),
      ...this.questions.flatMap((condition): Statement[] => [
        { kind: 'while', condition, body: [] },
        { kind: 'if', condition, body: [] },
        { kind: 'if', condition, body: [], elseBody: [] },
        { kind: 'waitUntil', condition },
      ]),
    ]);
  }

  /** The same block with one field changed, the smallest changes first. */
  variantsOf(block: Statement): Statement[] {
    return this.offered(this.changed(bare(block)));
  }

  private offered(blocks: readonly Statement[]): Statement[] {
    const offer = offerOf(this.puzzle);
    const lawful = blocks.filter((block) => !faultOf(block, offer, this.puzzle.game.goal));
    return [...new Map(lawful.map((block) => [labelOf(block), block])).values()];
  }

  private changed(block: Statement): Statement[] {
    const each = <Value>(field: string, values: readonly Value[]): Statement[] =>
      values.map((value) => ({ ...block, [field]: value }));
    switch (block.kind) {
      case 'action':
        return (this.puzzle.game.actions[block.name]!.parameters ?? []).flatMap((parameter, index) =>
          (isNumberParameter(parameter) ? this.others(block.args[index]!, parameter.least, parameter.most) : []).map(
            (arg) => ({
              ...block,
              args: replaced(block.args, index, arg),
            }),
          ),
        );
      case 'repeat':
        return each('times', this.others(block.times, 1, LIMITS.count));
      case 'if':
      case 'while':
      case 'waitUntil':
        return each('condition', this.others(block.condition));
      case 'set':
        return [...each('value', this.others(block.value)), ...each('variable', this.variables)];
      case 'change':
        return [...each('by', this.others(block.by)), ...each('variable', this.variables)];
      case 'count':
        return (['from', 'to', 'by'] as const).flatMap((field) => each(field, this.others(block[field])));
      case 'until':
      case 'define':
      case 'call':
      case 'forEach':
      case 'return':
      case 'command':
      case 'comment':
        return [];
    }
  }

  /** What might stand in an expression's place: first itself with one part changed, then other things. */
  private others(old: Expression, least = -LIMITS.number, most: number = LIMITS.number): Expression[] {
    const numbers = (among: readonly number[]): Expression[] =>
      among.filter((number) => number >= least && number <= most).map(numberNode);
    switch (old.kind) {
      case 'number': {
        const near = [...NEARBY.map((step) => old.value + step), 0 - old.value];
        return [...numbers([...near, ...SMALL_NUMBERS].filter((number) => number !== old.value)), ...this.values];
      }
      case 'variable':
      case 'sensor':
        return [...numbers(SMALL_NUMBERS), ...this.values];
      case 'text':
      case 'colour':
      case 'boolean':
      case 'op':
      case 'result':
        return [];
      case 'math':
        return [...this.inside(old), ...this.values, ...numbers(SMALL_NUMBERS)];
      case 'condition':
      case 'compare':
      case 'not':
      case 'and':
      case 'or':
        return [...this.inside(old), ...this.questions];
    }
  }

  private inside(old: Expression): Expression[] {
    switch (old.kind) {
      case 'number':
      case 'variable':
      case 'sensor':
      case 'condition':
      case 'text':
      case 'colour':
      case 'boolean':
      case 'op':
      case 'result':
        return [];
      case 'math':
        return [...OPERATIONS.map((operator) => ({ ...old, operator })), ...this.sides(old), old.left, old.right];
      case 'compare':
        return [...COMPARISONS.map((operator) => ({ ...old, operator })), ...this.sides(old)];
      case 'not':
        return [old.operand, ...this.inside(old.operand).map(notNode)];
      case 'and':
      case 'or': {
        const { kind, operands } = old;
        const changed = operands.flatMap((operand, index) =>
          this.others(operand).map((other) => ({ kind, operands: replaced(operands, index, other) })),
        );
        return [{ kind: kind === 'and' ? 'or' : 'and', operands }, ...changed, ...operands, notNode(old)];
      }
    }
  }

  private sides(old: ExpressionOf<'math' | 'compare'>): Expression[] {
    return [
      ...this.others(old.right).map((right) => ({ ...old, right })),
      ...this.others(old.left).map((left) => ({ ...old, left })),
      { ...old, left: old.right, right: old.left },
    ];
  }
}

/** The others make sense only with the function that they belong to, or do nothing. */
const fitsAnywhere = ({ kind }: Statement): boolean => !['define', 'call', 'return', 'comment'].includes(kind);

const replaced = (list: readonly Expression[], index: number, other: Expression): Expression[] =>
  list.map((kept, at) => (at === index ? other : kept));
