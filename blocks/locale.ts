import { languagesFor } from '../src/core/text/catalogue.ts';

export type BlocklyMessages = Record<string, string>;

const MESSAGES = new Map<string, () => Promise<unknown>>([
  ['en', () => import('blockly/msg/en')],
  ['ja', () => import('blockly/msg/ja')],
]);

/** Blockly's own words, which are mostly what it says to a screen reader. */
export async function loadMessages(lang: string): Promise<BlocklyMessages> {
  const tag = languagesFor(lang).find((candidate) => MESSAGES.has(candidate))!;
  // build/load-blockly.ts leads these names to scripts, whose one export is the default.
  return ((await MESSAGES.get(tag)!()) as { default: BlocklyMessages }).default;
}
