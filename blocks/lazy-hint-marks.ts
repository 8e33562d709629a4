import type { WorkspaceSvg } from 'blockly/core';
import type { EditorSetup } from './editor.ts';
import type { HintMarksLayer } from './hint-marks.ts';
import { draw } from './svg.ts';

type Drawing = Parameters<HintMarksLayer['draw']>;

/** The marks of a hint, whose code is fetched with the first of them. */
export class LazyHintMarks {
  private readonly layer: SVGElement;
  private marks: HintMarksLayer | null = null;
  private latest: Drawing | null = null;

  constructor(
    private readonly workspace: WorkspaceSvg,
    private readonly setup: EditorSetup,
  ) {
    this.layer = draw(workspace.getBubbleCanvas(), 'g', { class: 'lab-hint', 'aria-hidden': 'true' });
  }

  draw(...drawing: Drawing): void {
    this.latest = drawing;
    if (this.marks) this.marks.draw(...drawing);
    // A hint says the same in words, so it does without marks that cannot be fetched.
    else if (drawing[0]) this.load().catch(() => undefined);
  }

  private async load(): Promise<void> {
    const { HintMarksLayer } = await import('./hint-marks.ts');
    if (this.marks || !this.layer.isConnected) return;
    this.marks = new HintMarksLayer(this.layer, this.workspace, this.setup);
    this.marks.draw(...this.latest!);
  }
}
