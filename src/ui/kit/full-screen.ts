/** Full screen for the whole tag that an element lives in. */
export function toggleFullScreen(inside: Element): void {
  const root = inside.getRootNode();
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (inside.localName === 'turtle-lab') void inside.requestFullscreen?.();
  else if (root instanceof ShadowRoot) toggleFullScreen(root.host);
}
