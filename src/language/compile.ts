import type { BlockIndex, Condition, Expression, Program, Statement } from './program.ts';

/** One entry of the flat list that the machine runs. `to` is the index of another. */
export type Command = { readonly block: BlockIndex } & (
  | { readonly op: 'act'; readonly action: string; readonly args: readonly Expression[] }
  | { readonly op: 'wait'; readonly until: Condition }
  | { readonly op: 'assign'; readonly variable: string; readonly value: Expression }
  /** Goes on if the condition holds, and jumps if not. `loop` marks the head of a `while` or an `until`. */
  | {
      readonly op: 'test';
      readonly condition: Condition;
      readonly negated: boolean;
      readonly loop: boolean;
      to: number;
    }
  | { readonly op: 'jump'; to: number }
  /** Each pushes a counter for the `round` that follows. */
  | { readonly op: 'repeat'; readonly times: Expression }
  | { readonly op: 'count'; readonly variable: string; readonly range: readonly [Expression, Expression, Expression] }
  /** Begins the counter's next round, or pops it and jumps. */
  | { readonly op: 'round'; to: number }
  | { readonly op: 'call'; readonly name: string; to: number }
  | { readonly op: 'return' }
);

const NO_ARGUMENTS: readonly Expression[] = [];

/** The program as commands. It starts at the first and is over when it passes the last. */
export function compile(program: Program): readonly Command[] {
  const commands: Command[] = [];
  const entries = new Map<string, number>();
  let blocks = 0;

  /** Adds a command that jumps past whatever `inside` adds. */
  function skipping(command: Command & { to: number }, inside: () => void): void {
    commands.push(command);
    inside();
    command.to = commands.length;
  }

  function loop(head: Command & { to: number }, body: Program): void {
    const to = commands.length;
    skipping(head, () => {
      body.forEach(add);
      commands.push({ op: 'jump', block: head.block, to });
    });
  }

  function add(statement: Statement): void {
    const block = blocks++;
    if (typeof statement === 'string') {
      commands.push({ op: 'act', block, action: statement, args: NO_ARGUMENTS });
    } else if ('action' in statement) {
      commands.push({ op: 'act', block, action: statement.action, args: statement.with ?? NO_ARGUMENTS });
    } else if ('repeat' in statement) {
      commands.push({ op: 'repeat', block, times: statement.repeat });
      loop({ op: 'round', block, to: -1 }, statement.do);
    } else if ('count' in statement) {
      const { count: variable, from, to, by } = statement;
      commands.push({ op: 'count', block, variable, range: [from, to, by] });
      loop({ op: 'round', block, to: -1 }, statement.do);
    } else if ('until' in statement) {
      loop(test(block, statement.until, true, true), statement.do);
    } else if ('while' in statement) {
      loop(test(block, statement.while, false, true), statement.do);
    } else if ('if' in statement) {
      const leave: Command & { to: number } = { op: 'jump', block, to: -1 };
      skipping(test(block, statement.if, false, false), () => {
        statement.do.forEach(add);
        if (statement.else) commands.push(leave);
      });
      statement.else?.forEach(add);
      leave.to = commands.length;
    } else if ('define' in statement) {
      skipping({ op: 'jump', block, to: -1 }, () => {
        entries.set(statement.define, commands.length);
        statement.do.forEach(add);
        commands.push({ op: 'return', block });
      });
    } else if ('call' in statement) {
      commands.push({ op: 'call', block, name: statement.call, to: -1 });
    } else if ('waitUntil' in statement) {
      commands.push({ op: 'wait', block, until: statement.waitUntil });
    } else if ('set' in statement) {
      commands.push({ op: 'assign', block, variable: statement.set, value: statement.to });
    } else {
      const { change: variable, by } = statement;
      commands.push({ op: 'assign', block, variable, value: { math: '+', of: [{ get: variable }, by] } });
    }
  }

  program.forEach(add);
  for (const command of commands) if (command.op === 'call') command.to = entries.get(command.name)!;
  return commands;
}

const test = (block: BlockIndex, condition: Condition, negated: boolean, loop: boolean): Command & { to: number } => ({
  op: 'test',
  block,
  condition,
  negated,
  loop,
  to: -1,
});
