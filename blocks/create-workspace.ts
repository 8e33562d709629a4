import {
  config,
  dragging,
  InsertionMarkerPreviewer,
  Scrollbar,
  type IDraggable,
  type WorkspaceSvg,
} from 'blockly/core';
import { isRightToLeft } from '../src/core/text/direction.ts';
import { removeBuiltInCommands } from './commands.ts';
import { defineBlocks } from './definitions.ts';
import type { EditorSetup } from './editor.ts';
import { hideUnseen } from './hide-unseen.ts';
import { overflowOf, SnugMetrics, type EditorLayout } from './layout.ts';
import type { BlocklyMessages } from './locale.ts';
import { injectPatched } from './shadow-dom-patches.ts';
import { SocketChecker } from './socket-checker.ts';
import { LabTheme, RENDERER } from './theme.ts';

/** All that a workspace is built from. */
export interface WorkspaceSetup {
  readonly setup: EditorSetup;
  readonly layout: EditorLayout;
  readonly messages: BlocklyMessages;
}

/** It is told at once, where Blockly's events come a frame later. */
interface DragListener {
  readonly onPickUp: () => void;
  readonly onDrop: () => void;
}

/** An empty workspace in `frame`. */
export function createWorkspace(
  frame: HTMLElement,
  { setup, layout, messages }: WorkspaceSetup,
  { onPickUp, onDrop }: DragListener,
  signal: AbortSignal,
): WorkspaceSvg {
  defineBlocks(setup);
  removeBuiltInCommands();
  // Small hands wobble when they tap, and miss when they drop.
  Object.assign(config, { dragRadius: 8, snapRadius: 48, connectingSnapRadius: 64 });
  Scrollbar.scrollbarThickness = 12;
  // Otherwise a renderer of one's own builds a whole block, and splices it in, at every place that a drag passes.
  InsertionMarkerPreviewer.useFastInsertionMarkers = true;

  let showAll: (() => void) | null = null;
  class Dragger extends dragging.Dragger {
    override onDragStart(event?: PointerEvent | KeyboardEvent): IDraggable {
      frame.dataset.drag = this.draggable.workspace.isFlyout ? 'new' : 'placed';
      const dragged = super.onDragStart(event);
      onPickUp();
      // Nothing scrolls under a pointer's drag, as it does under a move by keys.
      if (event instanceof PointerEvent) showAll = hideUnseen(workspace);
      return dragged;
    }

    override onDragEnd(event?: PointerEvent | KeyboardEvent): void {
      super.onDragEnd(event);
      dropped();
    }

    override onDragRevert(event?: PointerEvent | KeyboardEvent): void {
      super.onDragRevert(event);
      dropped();
    }
  }
  const dropped = (): void => {
    delete frame.dataset.drag;
    showAll?.();
    showAll = null;
    queueMicrotask(onDrop);
  };

  frame.classList.toggle('lab-strip', layout.toolbox === 'strip');
  frame.dataset.toolbox = layout.toolbox;
  frame.dataset.mode = setup.mode;
  frame.lang = setup.lang;
  const options = {
    renderer: RENDERER,
    theme: new LabTheme(setup),
    rtl: isRightToLeft(setup.lang),
    readOnly: setup.mode === 'readonly',
    toolbox: setup.mode === 'edit' ? { kind: 'flyoutToolbox', contents: [] } : undefined,
    horizontalLayout: layout.toolbox === 'strip',
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { startScale: layout.scale, minScale: 0.25, maxScale: 1.6, pinch: true },
    plugins: { blockDragger: Dragger, metricsManager: SnugMetrics, connectionChecker: SocketChecker },
  };
  const workspace = injectPatched(frame, options, messages, signal);
  workspace.MAX_UNDO = 0;
  frame.addEventListener('wheel', (event) => leaveWheelToPage(event, workspace), {
    capture: true,
    passive: true,
    signal,
  });
  return workspace;
}

/** Where there is nothing to scroll, Blockly never hears of the wheel, and the page scrolls as usual. */
function leaveWheelToPage(event: WheelEvent, workspace: WorkspaceSvg): void {
  const inToolbox = (event.target as Element).closest('.blocklyFlyout');
  const { across, down } = overflowOf(workspace);
  const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
  const scrolls = inToolbox ? workspace.getFlyout()!.isScrollable() : sideways ? across : down;
  if (!scrolls || event.ctrlKey) event.stopPropagation();
}
