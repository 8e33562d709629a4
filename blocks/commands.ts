import { BlockSvg, clipboard, getFocusManager, keyboardNavigationController, type WorkspaceSvg } from 'blockly/core';
import type { ContextMenuRegistry } from 'blockly/core';
import { spotAround } from './adding.ts';
import { takesBreakpoint, type HandleActions } from './handles.ts';
import { isHat } from './serialise.ts';
import { texts } from './texts.ts';
import { setupOf } from './theme.ts';

export interface Commands extends HandleActions {
  hasBreakpoint(block: BlockSvg): boolean;
  addFromToolbox(block: BlockSvg): void;
  step(way: 'undo' | 'redo'): void;
}

/** Our own keys, which come before Blockly's. They are heard only while the focus is in the workspace. */
export function handleKey(event: KeyboardEvent, workspace: WorkspaceSvg, commands: Commands): void {
  const command = !workspace.isDragging() && !getFocusManager().ephemeralFocusTaken() && commandFor(event, commands);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  keyboardNavigationController.setIsActive(true);
  command();
}

function commandFor(event: KeyboardEvent, commands: Commands): (() => void) | null {
  const key = event.key.toLowerCase();
  // On a keyboard with no Latin letters, a letter is known by its place.
  const is = (letter: string): boolean =>
    key === letter || (!/^[a-z]$/.test(key) && event.code === `Key${letter.toUpperCase()}`);
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (is('z')) return () => commands.step(event.shiftKey ? 'redo' : 'undo');
    return is('y') ? () => commands.step('redo') : null;
  }
  const block = getFocusManager().getFocusedNode();
  if (!(block instanceof BlockSvg)) return null;
  const chooses = key === 'enter' || key === ' ';
  if (block.isInFlyout) return chooses ? () => commands.addFromToolbox(block) : null;
  if (chooses && !block.outputConnection && isHat(block.getRootBlock())) {
    return () => commands.chooseSpot(spotAround(block));
  }
  return (is('p') || key === 'f9') && takesBreakpoint(block) ? () => commands.toggleBreakpoint(block) : null;
}

/** A block's context menu, in a child's words. */
export function menuFor(block: BlockSvg, commands: Commands): ContextMenuRegistry.LegacyContextMenuOption[] {
  const items = [
    [
      takesBreakpoint(block),
      commands.hasBreakpoint(block) ? 'clearBreakpoint' : 'setBreakpoint',
      () => commands.toggleBreakpoint(block),
    ],
    [block.isDeletable(), 'duplicate', () => clipboard.paste(block.toCopyData()!, block.workspace)],
    [block.isDeletable(), 'remove', () => commands.remove(block)],
  ] as const;
  return items
    .filter(([shown]) => shown)
    .map(([, name, callback]) => ({ text: texts(name)(setupOf(block).lang), enabled: true, callback }));
}
