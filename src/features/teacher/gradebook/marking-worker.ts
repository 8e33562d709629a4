import type { Level, Puzzle } from '../../../core/engine/level.ts';
import { failedBoardOf } from '../../../data/marking/failed-board.ts';
import { Marker, type Claim } from '../../../data/marking/marker.ts';
import { puzzleOf } from '../../../games/registry/all.ts';

export interface Setup {
  readonly levels: readonly Level[];
  readonly earlier: readonly Level[];
}

/** Each gets one reply, in order. */
export type MarkingRequest = { readonly claims: readonly Claim[] } | { readonly sightOf: Claim };

function serve({ levels, earlier }: Setup): void {
  const puzzles = levels.map(puzzleOf);
  const marker = new Marker(puzzles, earlier.map(puzzleOf));
  const puzzleFor = (claim: Claim): Puzzle => puzzles.find(({ level }) => level.id === claim.level)!;
  onmessage = ({ data }: MessageEvent<MarkingRequest>) =>
    postMessage(
      'claims' in data
        ? data.claims.map((claim) => marker.mark(claim))
        : failedBoardOf(puzzleFor(data.sightOf), data.sightOf.answer),
    );
}

onmessage = ({ data }: MessageEvent<Setup>) => serve(data);
