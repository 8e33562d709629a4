import { actionNode, bodiesOf, isDefinition, sizeOf, type Statement, type Tree } from '../../language/tree.ts';
import { LOST, type PackedState } from '../contract.ts';
import type { CandidateTester } from './candidate-tester.ts';
import { Choices } from './choices.ts';
import { applied, type Edit, type Path } from './edit.ts';
import { editsOf } from './neighbours.ts';
import type { Allowance, EditPlan } from './plan.ts';

/** What may stand in for one of the pupil's top blocks, or go in before it. */
interface Option {
  readonly blocks: Tree;
  readonly size: number;
  readonly edits: number;
  readonly first: Edit | null;
  /** Whether the pupil's block is still to come. */
  readonly isExtra?: boolean;
}

interface SearchNode {
  /** How many of the pupil's top blocks have been passed. */
  readonly passed: number;
  readonly states: readonly PackedState[];
  readonly size: number;
  readonly option: Option | null;
  readonly before: SearchNode | null;
}

/** Edits inside a larger block than this are too many to try from every state. */
const MOST_INSIDE = 6;

/**
 * The fewest edits that mend a program along its own lines, up to `most`: Dijkstra's search over how far through the
 * program we are and where the boards stand. At each top block it may keep it, drop it, swap it, put an action before
 * it or make one edit inside it. Ways that reach the same state merge, so it sees many edits deep.
 */
export function mend(tester: CandidateTester, program: Tree, most: number, allowance: Allowance): EditPlan | null {
  const fast = tester.fast!;
  const { maxBlocks } = tester.puzzle.level;
  const functions = program.filter(isDefinition);
  const choices = new Choices(tester, program);
  const actions = fast.model.actions.map((action) => actionNode(action));
  const options: Option[][] = [];
  const seen = new Set<string>();
  /** Work is put off until the search gets to its cost, so that a near win is found without the far ones. */
  const queues: [from: SearchNode, options: readonly Option[]][][] = [];

  function arrive(visit: SearchNode, edits: number): void {
    const key = `${visit.passed} ${visit.states.join()} ${maxBlocks === undefined ? '' : visit.size}`;
    if (seen.has(key)) return;
    seen.add(key);
    const all = (options[visit.passed] ??= optionsAt(program, visit.passed, actions, choices));
    for (const cost of new Set(all.map((option) => option.edits))) {
      (queues[edits + cost] ??= []).push([visit, all.filter((option) => option.edits === cost)]);
    }
  }

  arrive({ passed: 0, states: fast.model.starts, size: 0, option: null, before: null }, 0);
  for (let edits = 0; edits <= most && edits < queues.length; edits++) {
    const queue = queues[edits] ?? [];
    // The newest first, which is the furthest through the program, so the pupil's opening is kept where it can be.
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [before, offered] = next;
      for (const option of offered) {
        if (allowance.left < 0) return null;
        const size = before.size + option.size;
        const runs = option.blocks.filter((block) => !isDefinition(block));
        const states =
          size <= (maxBlocks ?? Infinity) && tester.ends([...functions, ...runs], allowance, before.states);
        if (!states || states.includes(LOST)) continue;
        const visit = { passed: before.passed + Number(!option.isExtra), states, size, option, before };
        const isWon = visit.passed === program.length && states.every((state) => fast.model.isWon(state));
        const plan = isWon && planOf(visit, edits, sizeOf(program) >= (maxBlocks ?? Infinity));
        if (plan && tester.wins(plan.winner, allowance)) return plan;
        arrive(visit, edits);
      }
    }
  }
  return null;
}

function optionsAt(program: Tree, index: number, actions: readonly Statement[], choices: Choices): Option[] {
  const option = (blocks: Tree, first: Edit | null, edits = 1): Option => ({
    blocks,
    size: sizeOf(blocks),
    edits,
    first,
  });
  const at = [index];
  const extras = actions.map((block) => ({ ...option([block], { kind: 'add', at, block }), isExtra: true }));
  const own: Statement | undefined = program[index];
  if (own === undefined) return extras;
  const kept = option([own], null, 0);
  if (isDefinition(own)) return [kept];
  const dropped = option([], { kind: 'remove', at }, sizeOf([own]));
  if (!bodiesOf(own).length) {
    return [kept, dropped, ...extras, ...actions.map((block) => option([block], { kind: 'replace', at, block }))];
  }
  const counts = choices.variantsOf(own).map((block): Edit => ({ kind: 'replace', at: [0], block }));
  const isInside = (path: Path): boolean => path.length > 1;
  const inside = kept.size > MOST_INSIDE ? [] : [...editsOf([own], choices, isInside)];
  const changes = [...counts, ...inside.filter(({ kind }) => kind !== 'wrap' && kind !== 'move')];
  const here = (edit: Edit): Edit => ({ ...edit, at: [index, ...edit.at.slice(1)] });
  return [kept, dropped, ...extras, ...changes.map((edit) => option(applied([own], edit), here(edit)))];
}

function planOf(end: SearchNode, edits: number, isFull: boolean): EditPlan | null {
  const options: Option[] = [];
  for (let visit = end; visit.option; visit = visit.before!) options.unshift(visit.option);
  const firsts = options.flatMap(({ first }) => first ?? []);
  const edit = (isFull && firsts.find(({ kind }) => kind === 'remove')) || firsts[0];
  return edit ? { edit, edits, winner: options.flatMap(({ blocks }) => blocks) } : null;
}
