import { offerOf, type Puzzle } from '../../engine/level.ts';
import { isRecording } from '../../engine/recording.ts';
import { LIMITS } from '../../input/limits.ts';
import { faultOf } from '../../language/offer.ts';
import { COMPARISONS, OPERATIONS, statementsOf } from '../../language/program.ts';
import type { Condition, Expression, Operands, Program, Statement } from '../../language/program.ts';
import { bare, isCall, isDefinition, labelOf } from './edit.ts';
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
  private readonly questions: readonly Condition[];

  constructor(
    private readonly puzzle: Puzzle,
    program: Program,
  ) {
    const { game, level } = puzzle;
    const { variables, functions } = namesIn(program);
    const stored = level.solution && !isRecording(level.solution) ? statementsOf(level.solution) : [];
    const plain = Object.keys(game.conditions);
    this.variables = variables;
    this.values = [...Object.keys(game.sensors ?? {}), ...variables.map((get) => ({ get }))];
    this.questions = [...plain, ...plain.map((not) => ({ not }))];
    const actions = Object.entries(game.actions).map(([action, { parameters }]) =>
      parameters ? { action, with: parameters.map(({ initial }) => initial) } : action,
    );
    this.blocks = this.offered([
      ...actions,
      ...functions.map((call) => ({ call })),
      ...[...stored, ...statementsOf(program)].filter((block) => !isDefinition(block) && !isCall(block)).map(bare),
      ...actions.flatMap((action) => this.changed(action)),
      ...variables.flatMap((name) => [
        { set: name, to: 0 },
        { set: name, to: 1 },
        { change: name, by: 1 },
        { change: name, by: -1 },
      ]),
      { until: game.goal, do: [] },
      ...COUNTS.map((repeat) => ({ repeat, do: [] })),
      ...this.questions.flatMap((question) => [
        { while: question, do: [] },
        { if: question, do: [] },
        { if: question, do: [], else: [] },
        { waitUntil: question },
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
    if (typeof block === 'string') return [];
    if ('action' in block) {
      const { with: args = [] } = block;
      return (this.puzzle.game.actions[block.action]!.parameters ?? []).flatMap(({ least, most }, index) =>
        this.numbers(args[index]!, least, most).map((arg) => ({
          ...block,
          with: args.map((old, at) => (at === index ? arg : old)),
        })),
      );
    }
    const each = <Value>(field: string, values: readonly Value[]): Statement[] =>
      values.map((value) => ({ ...block, [field]: value }));
    if ('repeat' in block) return each('repeat', this.numbers(block.repeat, 1, LIMITS.count));
    if ('if' in block) return each('if', this.conditions(block.if));
    if ('while' in block) return each('while', this.conditions(block.while));
    if ('waitUntil' in block) return each('waitUntil', this.conditions(block.waitUntil));
    if ('set' in block) return [...each('to', this.numbers(block.to)), ...each('set', this.variables)];
    if ('change' in block) return [...each('by', this.numbers(block.by)), ...each('change', this.variables)];
    if (!('count' in block)) return [];
    return (['from', 'to', 'by'] as const).flatMap((field) => each(field, this.numbers(block[field])));
  }

  private numbers(old: Expression, least = -LIMITS.number, most: number = LIMITS.number): Expression[] {
    const near = typeof old === 'number' ? [...NEARBY.map((step) => old + step), 0 - old] : [];
    const plain = [...near, ...SMALL_NUMBERS].filter((number) => number >= least && number <= most && number !== old);
    if (typeof old !== 'object' || !('math' in old)) return [...plain, ...this.values];
    return [
      ...OPERATIONS.map((math) => ({ ...old, math })),
      ...this.operands(old.of).map((of) => ({ ...old, of })),
      ...old.of,
      ...this.values,
      ...plain,
    ];
  }

  private operands([a, b]: Operands): Operands[] {
    return [
      ...this.numbers(b).map((other): Operands => [a, other]),
      ...this.numbers(a).map((other): Operands => [other, b]),
      [b, a],
    ];
  }

  private conditions(old: Condition): Condition[] {
    return [...this.inside(old), ...this.questions];
  }

  private inside(old: Condition): Condition[] {
    if (typeof old === 'string') return [];
    if ('not' in old) return [old.not, ...this.inside(old.not).map((not) => ({ not }))];
    if ('compare' in old) {
      return [
        ...COMPARISONS.map((compare) => ({ ...old, compare })),
        ...this.operands(old.of).map((of) => ({ ...old, of })),
      ];
    }
    const parts = 'and' in old ? old.and : old.or;
    const others = parts.flatMap((part, index) =>
      this.conditions(part).map((other) => parts.map((kept, at) => (at === index ? other : kept))),
    );
    return 'and' in old
      ? [{ or: parts }, ...others.map((and) => ({ and })), ...parts, { not: old }]
      : [{ and: parts }, ...others.map((or) => ({ or })), ...parts, { not: old }];
  }
}
