import type { Route } from './route.ts';

export const levelListRoute: Route = { screen: 'make', params: {} };

/** `view` leaves the painting for a try-out, or for the answer. */
export const editorRoute = (draft: string, view?: 'try' | 'answer'): Route => ({
  screen: 'make',
  params: { draft, ...(view && { view }) },
});

export const playRoute = (packedLevel: string): Route => ({ screen: 'play', params: { level: packedLevel } });
