import type { WorkspaceSvg } from 'blockly/core';

/** In workspace units: more than a preview of a drop can shift a block by. */
const MARGIN = 200;

/**
 * Hides the blocks that are scrolled out of sight, and gives the way to show them again. At every move of a drag the
 * browser sorts all that is drawn into layers, in sight or not.
 */
export function hideUnseen(workspace: WorkspaceSvg): () => void {
  const { top, height } = workspace.getMetricsManager().getViewMetrics(true);
  const blocks = workspace.getAllBlocks().filter((block) => !block.isDragging());
  for (const block of blocks) {
    const { y } = block.getRelativeToSurfaceXY();
    const isSeen = y < top + height + MARGIN && y + block.height > top - MARGIN;
    // Each block is drawn inside the one above, and would take after it.
    block.getSvgRoot().style.visibility = isSeen ? 'visible' : 'hidden';
  }
  return () => blocks.forEach((block) => block.getSvgRoot().style.removeProperty('visibility'));
}
