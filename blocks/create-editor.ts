import type { BlockIndex, Program } from '../src/language/program.ts';
import type { Pointer } from '../src/solver/hints/pointer.ts';
import { draftOf, readDraft } from './draft.ts';
import type { BlockEditor, EditorListener, EditorSetup, RunMarks, Unfinished, WorkspaceDraft } from './editor.ts';
import { stacksOf } from './from-program.ts';
import { History } from './history.ts';
import { layoutFor } from './layout.ts';
import { loadMessages, type BlocklyMessages } from './locale.ts';
import { createStyleSheet } from './mends.ts';
import type { Stack } from './pieces.ts';
import { readStacks, type Reading } from './to-program.ts';
import { WorkspaceView } from './workspace-view.ts';

/** An editor that fills `container`, which is in a shadow root. */
export const createEditor = (container: HTMLElement, listener: EditorListener): BlockEditor =>
  new Editor(container, listener);

const NOTHING: Reading = { program: [], pieces: [], unfinished: null };

/** Keeps the pupil's work as plain data. The view of it exists only while there is room to show it. */
class Editor implements BlockEditor {
  private readonly frame = document.createElement('div');
  private readonly styles = createStyleSheet();
  private readonly resizes = new ResizeObserver(() => this.fit());
  private readonly breakpointKeys = new Set<string>();
  private setup: EditorSetup | null = null;
  private messages: BlocklyMessages | null = null;
  private opening = Promise.resolve();
  private history = new History<readonly Stack[]>([{ pieces: [{ type: 'start' }] }]);
  private reading = NOTHING;
  private view: WorkspaceView | null = null;
  private marks: RunMarks | null = null;
  private pointer: Pointer | null = null;
  private teaching = false;

  constructor(
    container: HTMLElement,
    private readonly listener: EditorListener,
  ) {
    this.frame.className = 'lab-editor';
    container.append(this.frame);
    this.resizes.observe(container);
  }

  async open(given: EditorSetup): Promise<void> {
    const { contents, vocabulary } = given;
    const stacks =
      'draft' in contents
        ? readDraft(contents.draft, given)
        : stacksOf(contents.program, contents.loose ?? [], vocabulary);
    const hadFocus = this.view?.hasFocus;
    const kept = this.view?.reopen(given);
    if (!kept) this.closeView();
    const setup = (this.setup = { ...given });
    this.marks = this.pointer = null;
    this.teaching = setup.teachDragging;
    this.breakpointKeys.clear();
    this.history = new History<readonly Stack[]>(stacks);
    this.show();
    if (kept) return;
    this.messages = null;
    this.opening = loadMessages(setup.lang).then((messages) => {
      if (this.setup !== setup) return;
      this.messages = messages;
      this.fit();
      if (hadFocus && document.activeElement === document.body) this.view?.focus();
    });
    for (let awaited; awaited !== this.opening;) await (awaited = this.opening);
  }

  get program(): Program {
    return this.reading.program;
  }

  set program(program: Program) {
    if (!this.setup) throw new Error('Open the editor before setting its program.');
    this.history.record(stacksOf(program, [], this.setup.vocabulary));
    this.show();
  }

  get draft(): WorkspaceDraft {
    return draftOf(this.history.present);
  }

  get unfinished(): Unfinished | null {
    return this.reading.unfinished;
  }

  get breakpoints(): ReadonlySet<BlockIndex> {
    if (!this.breakpointKeys.size) return new Set();
    return new Set(this.reading.pieces.flatMap(({ key }, index) => (this.breakpointKeys.has(key!) ? [index] : [])));
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  toggleBreakpoint(block: BlockIndex): void {
    this.view?.toggleBreakpointOn(this.reading.pieces[block]);
  }

  mark(marks: RunMarks | null): void {
    this.marks = marks;
    this.view?.mark(marks, this.reading.pieces);
  }

  point(pointer: Pointer | null): void {
    if (pointer === this.pointer) return;
    this.pointer = pointer;
    this.view?.point(pointer, this.reading.pieces);
  }

  undo(): void {
    this.step('undo');
  }

  redo(): void {
    this.step('redo');
  }

  destroy(): void {
    const root = this.frame.getRootNode() as Partial<DocumentOrShadowRoot>;
    root.adoptedStyleSheets &&= root.adoptedStyleSheets.filter((sheet) => sheet !== this.styles);
    this.resizes.disconnect();
    this.closeView();
    this.setup = null;
    this.frame.remove();
  }

  private step(way: 'undo' | 'redo'): void {
    this.view?.finish();
    if (!this.history.step(way)) return;
    this.show();
    this.listener.onEdit();
  }

  private fit(): void {
    const { frame, setup, messages } = this;
    if (!setup || !messages) return;
    // A sheet is dropped when its root moves to another document, and the container may have moved to another root.
    const root = frame.getRootNode() as Partial<DocumentOrShadowRoot>;
    if (root.adoptedStyleSheets?.includes(this.styles) === false) {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.styles];
    }
    const { clientWidth: width, clientHeight: height } = frame;
    const layout = layoutFor(width, height, setup);
    const visible = width > 0 && height > 0;
    if (visible && this.view?.suits(layout)) {
      this.view.resize();
      return this.annotate();
    }
    const hadFocus = this.view?.hasFocus;
    this.view?.finish();
    this.closeView();
    if (!visible) return;
    this.view = new WorkspaceView(
      frame,
      { setup: { ...setup }, layout, messages },
      {
        breakpoints: this.breakpointKeys,
        onSettled: (stacks, dropped) => this.settled(stacks, dropped),
        onBreakpoint: () => this.listener.onBreakpoint?.(),
        step: (way) => this.step(way),
      },
    );
    this.show();
    if (hadFocus) this.view.focus();
  }

  private closeView(): void {
    this.view?.dispose();
    this.view = null;
  }

  private show(): void {
    if (this.view) this.history.present = this.view.load(this.history.present);
    this.read();
  }

  private settled(stacks: readonly Stack[], dropped: boolean): void {
    // Blockly nudges stacks apart by itself. Only a pupil's own move is an edit.
    const gist = (all: readonly Stack[]): string => JSON.stringify(dropped ? all : all.map(({ pieces }) => pieces));
    const edited = gist(stacks) !== gist(this.history.present);
    if (edited) this.history.record(stacks);
    else this.history.present = stacks;
    this.read();
    if (edited) this.listener.onEdit();
  }

  private read(): void {
    this.reading = readStacks(this.history.present, this.setup!.vocabulary);
    this.teaching &&= !this.reading.program.length;
    this.annotate();
  }

  private annotate(): void {
    this.view?.teach(this.teaching);
    this.mark(this.marks);
    this.view?.point(this.pointer, this.reading.pieces);
  }
}
