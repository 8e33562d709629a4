import type { Level, Puzzle } from '../../engine/level.ts';
import { puzzleOf } from '../../games/all.ts';
import { lastSightOf } from '../../marking/last-sight.ts';
import { Marker, type Claim } from '../../marking/marker.ts';

export interface Setup {
  readonly levels: readonly Level[];
  readonly earlier: readonly Level[];
}

/** Each gets one reply, in order. */
export type Request = { readonly claims: readonly Claim[] } | { readonly sightOf: Claim };

function serve({ levels, earlier }: Setup): void {
  const puzzles = levels.map(puzzleOf);
  const marker = new Marker(puzzles, earlier.map(puzzleOf));
  const puzzleFor = (claim: Claim): Puzzle => puzzles.find(({ level }) => level.id === claim.level)!;
  onmessage = ({ data }: MessageEvent<Request>) =>
    postMessage(
      'claims' in data
        ? data.claims.map((claim) => marker.mark(claim))
        : lastSightOf(puzzleFor(data.sightOf), data.sightOf.answer),
    );
}

onmessage = ({ data }: MessageEvent<Setup>) => serve(data);
