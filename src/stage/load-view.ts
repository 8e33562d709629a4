import type { View } from './view.ts';

export async function loadView(gameId: string): Promise<View> {
  return ((await import(`../games/${gameId}/view.ts`)) as { view: View }).view;
}
