import { expose } from 'comlink';
import type { Level, Puzzle } from '../../../core/engine/level.ts';
import { failedBoardOf, type FailedBoard } from '../../../data/marking/failed-board.ts';
import { Marker, type Claim, type Mark } from '../../../data/marking/marker.ts';
import { puzzleOf } from '../../../games/registry/all.ts';

export interface Setup {
  readonly levels: readonly Level[];
  readonly earlier: readonly Level[];
}

export class CourseMarker {
  private readonly puzzles: readonly Puzzle[];
  private readonly marker: Marker;

  constructor({ levels, earlier }: Setup) {
    this.puzzles = levels.map(puzzleOf);
    this.marker = new Marker(this.puzzles, earlier.map(puzzleOf));
  }

  mark(claims: readonly Claim[]): (Mark | null)[] {
    return claims.map((claim) => this.marker.mark(claim));
  }

  failedBoardOf(claim: Claim): FailedBoard | null {
    return failedBoardOf(
      this.puzzles.find(({ level }) => level.id === claim.level)!,
      claim.answer,
    );
  }
}

expose(CourseMarker);
