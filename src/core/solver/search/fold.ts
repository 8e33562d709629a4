import { numberNode, sizeOf, type Statement, type Tree } from '../../language/tree.ts';
import type { Budget } from '../budget.ts';
import type { Toolbox } from './toolbox.ts';
import { functionName } from './write.ts';

/** A route with a character for each action or call, so that its pieces can be compared and looked up as strings. */
type Text = string;

const LONGEST_BODY = 48;
const LONGEST_FUNCTION = 24;
/** How many of the likeliest functions are tried out in full. */
const FUNCTIONS_TRIED = 24;
const FIRST_CODE = 65;
/** Each different action needs a character of its own, and functions need more. */
const MOST_WORDS = 30_000;

/** Ever smaller programs that do just what a route does, with its repeats as loops and its refrains as functions. */
export function* foldings(route: Tree, toolbox: Toolbox, budget: Budget): Generator<Tree> {
  const labels = route.map((action) => JSON.stringify(action));
  const distinct = new Map(labels.map((label, index) => [label, route[index]!]));
  if (distinct.size > MOST_WORDS) return;
  const words = [...distinct.values()];
  const codes = new Map([...distinct.keys()].map((label, index) => [label, String.fromCharCode(FIRST_CODE + index)]));
  const folder = new LoopFolder(words, toolbox.repeat ? LONGEST_BODY : 0, budget);
  const programOf = ([main, ...bodies]: readonly Text[]): Tree => [
    ...bodies.map((body, index): Statement => ({ kind: 'define', name: functionName(index), body: folder.fold(body) })),
    ...folder.fold(main!),
  ];
  let texts = [labels.map((label) => codes.get(label)).join('')];
  let best = programOf(texts);
  yield best;

  while (toolbox.define) {
    const call = String.fromCharCode(FIRST_CODE + words.length);
    words.push({ kind: 'call', name: functionName(texts.length - 1) });
    const before = texts;
    for (const refrain of refrainsOf(before, budget)) {
      const tried = [...before.map((text) => text.replaceAll(refrain, call)), refrain];
      const program = programOf(tried);
      if (sizeOf(program) < sizeOf(best)) [texts, best] = [tried, program];
    }
    if (texts === before) return;
    yield best;
  }
}

/** The pieces that would save the most blocks as a function, if there were no loops. */
function refrainsOf(texts: readonly Text[], budget: Budget): Text[] {
  const whole = texts.join(' ');
  const savings: [Text, number][] = [];
  for (let length = 2; length <= LONGEST_FUNCTION; length++) {
    budget.spend(10 * whole.length);
    const seen = new Map<Text, { uses: number; end: number }>();
    for (let start = 0; start + length <= whole.length; start++) {
      const piece = whole.slice(start, start + length);
      const { uses, end } = seen.get(piece) ?? { uses: 0, end: 0 };
      if (start >= end && !piece.includes(' ')) seen.set(piece, { uses: uses + 1, end: start + length });
    }
    for (const [piece, { uses }] of seen) if (uses > 1) savings.push([piece, (uses - 1) * (length - 1)]);
  }
  savings.sort((a, b) => b[1] - a[1]);
  return savings.slice(0, FUNCTIONS_TRIED).map(([piece]) => piece);
}

class LoopFolder {
  private readonly bodies = new Map<Text, { program: Tree; blocks: number }>();

  constructor(
    private readonly words: readonly Statement[],
    private readonly longestBody: number,
    private readonly budget: Budget,
  ) {}

  /** Works back from the end, finding the fewest blocks for each tail of the text. */
  fold(text: Text): Tree {
    const { length } = text;
    const blocks = new Int32Array(length + 1);
    const firsts = new Array<{ statement: Statement; next: number }>(length);
    /** For each period, how far the text from here agrees with itself that much further on. */
    const agreement = new Int32Array(this.longestBody + 1);
    for (let at = length - 1; at >= 0; at--) {
      this.budget.spend(2 + this.longestBody);
      blocks[at] = 1 + blocks[at + 1]!;
      firsts[at] = { statement: this.words[text.charCodeAt(at) - FIRST_CODE]!, next: at + 1 };
      let isSettled = false;
      for (let period = 1; period <= this.longestBody && at + period < length; period++) {
        agreement[period] = text.charCodeAt(at) === text.charCodeAt(at + period) ? agreement[period]! + 1 : 0;
        if (isSettled) continue;
        const most = 1 + Math.floor(agreement[period]! / period);
        // In a long run, or one that lasts to the end, every longer period is a multiple of this one.
        isSettled =
          agreement[period]! > 2 * this.longestBody || (most > 2 && at + period + agreement[period]! === length);
        // A round left over may belong to the next loop, but two seldom do.
        for (let rounds = most; rounds >= Math.max(2, most - 1); rounds--) {
          const body = this.bodyOf(text.slice(at, at + period));
          const next = at + rounds * period;
          if (1 + body.blocks + blocks[next]! >= blocks[at]!) continue;
          blocks[at] = 1 + body.blocks + blocks[next]!;
          firsts[at] = { statement: { kind: 'repeat', times: numberNode(rounds), body: body.program }, next };
        }
      }
    }
    const program: Statement[] = [];
    for (let at = 0; at < length; at = firsts[at]!.next) program.push(firsts[at]!.statement);
    return program;
  }

  private bodyOf(text: Text): { program: Tree; blocks: number } {
    this.budget.spend(10);
    if (!this.bodies.has(text)) {
      const program = this.fold(text);
      this.bodies.set(text, { program, blocks: sizeOf(program) });
    }
    return this.bodies.get(text)!;
  }
}
