import type { ReactiveControllerHost, TemplateResult } from 'lit';
import type { Puzzle } from '../../engine/level.ts';
import { loadPuzzle } from '../../games/load.ts';
import { placedAt } from '../../input/input-error.ts';
import { PLACES } from '../places.ts';
import type { Route } from '../route.ts';
import { levelAt, type Library, type Whereabouts } from './library.ts';

export type Screen =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'home'; readonly course?: string }
  | ({ readonly kind: 'level'; readonly puzzle: Puzzle } & Whereabouts)
  | { readonly kind: 'place'; readonly template: TemplateResult }
  | { readonly kind: 'failed'; readonly error: unknown };

/** Loads whatever a route needs. Of several that are loading, only the last is ever shown. */
export class Navigator {
  screen: Screen = { kind: 'waiting' };
  library: Library | null = null;
  /** Settles when the latest route is on screen or has failed. */
  arrival: Promise<void> = Promise.resolve();

  isTravelling = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  open(loading: Promise<Library>, route: Route): void {
    const arrive = async (): Promise<void> => {
      let library: Library | null = null;
      let screen: Screen;
      try {
        library = await loading;
        screen = await screenFor(library, route);
      } catch (error) {
        screen = { kind: 'failed', error };
      }
      if (this.arrival !== arrival) return;
      this.library = library;
      this.isTravelling = false;
      this.show(screen);
    };
    this.isTravelling = true;
    const arrival = (this.arrival = arrive());
  }

  /** The screen on show could not get ready. */
  fail(error: unknown): void {
    if (this.screen.kind !== 'failed') this.show({ kind: 'failed', error });
  }

  private show(screen: Screen): void {
    this.screen = screen;
    this.host.requestUpdate();
    if (screen.kind === 'failed') this.onFailure(screen.error);
  }
}

async function screenFor(library: Library, route: Route): Promise<Screen> {
  const found = levelAt(library, route);
  if (found) {
    const { entry } = found;
    const [puzzle] = await Promise.all([
      entry
        .load()
        .then(loadPuzzle)
        .catch(placedAt(entry.file ?? entry.id)),
      import('../level/level-screen.ts'),
    ]);
    return { kind: 'level', puzzle, ...found };
  }
  const place = library.isBuiltIn && PLACES.find(({ id }) => id === route.screen);
  if (place) return { kind: 'place', template: (await place.load()).screen(route.params) };
  await import('../home/home-screen.ts');
  return { kind: 'home', course: route.params.course };
}
