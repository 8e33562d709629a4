/** Like Lit's `customElement`, but harmless when a page loads the script twice. */
export const define =
  (name: string) =>
  (element: CustomElementConstructor): void => {
    if (!customElements.get(name)) customElements.define(name, element);
  };
