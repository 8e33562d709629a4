import type { ReactiveControllerHost, TemplateResult } from 'lit';
import type { Course } from '../../curriculum/course.ts';
import type { Puzzle } from '../../engine/level.ts';
import { loadPuzzle } from '../../games/load.ts';
import { placedAt } from '../../input/input-error.ts';
import type { Progress } from '../../progress/progress.ts';
import type { Pupils } from '../../progress/pupils.ts';
import type { Address } from '../../progress/records.ts';
import { PLACES } from '../places.ts';
import type { Route } from '../route.ts';
import { followLink } from './assignments.ts';
import { levelAt, withAssignments, type Library, type Whereabouts } from './library.ts';

export type Screen =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'home'; readonly course: Course }
  | ({ readonly kind: 'level'; readonly puzzle: Puzzle; readonly isInvited: boolean } & Whereabouts)
  | { readonly kind: 'place'; readonly template: TemplateResult }
  | { readonly kind: 'failed'; readonly error: unknown };

/** Loads whatever a route needs. Of several that are loading, only the last is ever shown. */
export class Navigator {
  screen: Screen = { kind: 'waiting' };
  library: Library | null = null;
  /** Settles when the latest route is on screen or has failed. */
  arrival: Promise<void> = Promise.resolve();

  isTravelling = false;
  /** The route of the screen on show. */
  route: Route | null = null;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** The course on show, as a map or by one of its levels. */
  get course(): Course | null {
    return 'course' in this.screen ? this.screen.course : null;
  }

  /** The level on show. */
  get address(): Address | null {
    const { screen } = this;
    return screen.kind === 'level' ? { course: screen.course.id, level: screen.entry.id } : null;
  }

  open(loading: Promise<Library>, route: Route, pupils: Pupils): void {
    const arrive = async (): Promise<void> => {
      let library: Library | null = null;
      let screen: Screen;
      try {
        library = await loading;
        const { progress } = pupils;
        const destination = library.isBuiltIn ? await followLink(route, progress) : route;
        library = await withAssignments(library, progress);
        screen = await screenFor(library, destination, progress);
      } catch (error) {
        screen = { kind: 'failed', error };
      }
      if (this.arrival !== arrival) return;
      // A course may change under an open level, which must not then start afresh.
      const shown = this.screen;
      if (
        route === this.route &&
        library?.fromClass &&
        screen.kind === 'level' &&
        shown.kind === 'level' &&
        isSameLevel(screen, shown)
      )
        screen = { ...screen, puzzle: shown.puzzle };
      this.route = route;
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

const isSameLevel = (a: { readonly puzzle: Puzzle }, b: { readonly puzzle: Puzzle }): boolean =>
  JSON.stringify(a.puzzle.level) === JSON.stringify(b.puzzle.level);

async function screenFor(library: Library, route: Route, progress: Progress): Promise<Screen> {
  const found =
    library.isBuiltIn && route.screen === 'play'
      ? await (await import('../../share/linked-level.ts')).linkedLevel(route.params.level ?? '')
      : levelAt(library, route);
  if (found) {
    const { entry } = found;
    const [puzzle] = await Promise.all([
      entry
        .load()
        .then(loadPuzzle)
        .catch(placedAt(entry.file ?? entry.id)),
      import('../level/level-screen.ts'),
    ]);
    if (puzzle.level.byHand) await import('../level/hand-bench.ts');
    // The lab's own buttons always name the course. A route without one is a host page's `level`, or someone's link.
    return { kind: 'level', puzzle, isInvited: !route.params.course && !found.course.isClosed, ...found };
  }
  const place = library.isBuiltIn && PLACES.find(({ id }) => id === route.screen);
  if (place) return { kind: 'place', template: await (await place.load()).screen(route.params) };
  await import('../home/home-screen.ts');
  const wanted = route.params.course ?? progress.setting('playedLast')?.course;
  return { kind: 'home', course: library.courses.find(({ id }) => id === wanted) ?? library.courses[0]! };
}
