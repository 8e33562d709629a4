import { loadLevel } from 'virtual:curricula/levels';
import type { Route } from '../elements/route.ts';
import type { Level } from '../engine/level.ts';
import { loadGame } from '../games/load-game.ts';
import { pictureOf } from '../stage/picture.ts';
import { localized } from '../text/localized.ts';

async function posterOf(id: string): Promise<HTMLElement> {
  // The built-in levels are checked by the tests, so the lab's reader need not be waited for.
  const level = (await loadLevel(id)) as Level;
  const game = await loadGame(level.game);
  const src = await pictureOf(game.id, game.start(game.readBoard(level.boards[0]), level));
  const poster = Object.assign(document.createElement('div'), { className: 'poster' });
  poster.append(
    Object.assign(document.createElement('p'), { textContent: localized(level.task)(navigator.language) }),
    Object.assign(new Image(), { src, alt: '' }),
  );
  return poster;
}

/** If the route is to a built-in level, shows its task and board about where the lab will. Gives the way to end that. */
export function showPoster({ screen, params }: Route): () => void {
  if (screen !== 'level' || !params.id) return () => undefined;
  const showing = posterOf(params.id).then(
    (poster) => document.body.appendChild(poster),
    // The lab says what is wrong with a route.
    () => null,
  );
  return () => void showing.then((poster) => poster?.remove());
}
