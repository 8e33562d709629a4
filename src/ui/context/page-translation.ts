import type { ReactiveController, ReactiveElement } from 'lit';

interface Translated {
  /** The children that Lit rendered, in order. */
  readonly own: readonly ChildNode[];
  /** Those that are put back only while Lit renders. */
  lent: readonly ChildNode[];
  standIns: readonly ChildNode[];
}

/** What `parent` held before these changes to it. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): ChildNode[] {
  let children = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(children.indexOf(previousSibling as ChildNode) + 1, 0, ...(removedNodes as NodeListOf<ChildNode>));
  }
  return children;
}

/**
 * Keeps an element working under a browser's translator, which swaps text nodes for nodes of its own. Lit needs the
 * nodes that it made, so they are put back for each render. Where the render changes nothing, the translation stays.
 * Elsewhere it gives way to the new text, which the translator then sees and translates.
 */
export class PageTranslation implements ReactiveController {
  private readonly translated = new Map<Node, Translated>();
  private readonly observer = new MutationObserver((changes) => this.note(changes));

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.observer.observe(this.host.renderRoot, { subtree: true, childList: true, characterData: true });
  }

  hostUpdate(): void {
    this.note(this.observer.takeRecords());
    for (const [parent, entry] of this.translated) {
      const { own } = entry;
      entry.standIns = [...parent.childNodes].filter((child) => !own.includes(child));
      entry.lent = own.filter((child) => child.parentNode !== parent);
      for (const child of entry.lent) {
        const before = own[own.indexOf(child) - 1];
        parent.insertBefore(child, before ? before.nextSibling : parent.firstChild);
      }
    }
    this.observer.takeRecords();
  }

  hostUpdated(): void {
    const changes = this.observer.takeRecords();
    if (!this.translated.size) return;
    const rendered = new Set(changes.map(({ type, target }) => (type === 'childList' ? target : target.parentNode)));
    for (const [parent, { lent, standIns }] of this.translated) {
      // A translator may have moved an element, such as an icon, into its own nodes. That must not be lost.
      const stays = !rendered.has(parent) && parent.isConnected && !lent.some((child) => child instanceof Element);
      for (const child of stays ? lent : standIns) child.remove();
      if (!stays) this.translated.delete(parent);
    }
    this.observer.takeRecords();
  }

  /** Takes changes that were made between renders, and so not by Lit. */
  private note(changes: readonly MutationRecord[]): void {
    const lostText = changes.filter(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text));
    for (const parent of new Set(lostText.map(({ target }) => target))) {
      if (this.translated.has(parent)) continue;
      const own = childrenBefore(parent, changes);
      // Lit marks each place that it fills with a comment. Anything else is fixed text, or is Blockly's.
      if (own.some((child) => child instanceof Comment)) this.translated.set(parent, { own, lent: [], standIns: [] });
    }
  }
}
