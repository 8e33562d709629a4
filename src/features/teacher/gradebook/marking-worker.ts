import { expose } from 'comlink';
import { explain } from '../../../core/engine/explain.ts';
import type { Level, Puzzle } from '../../../core/engine/level.ts';
import { failedBoardOf } from '../../../data/marking/failed-board.ts';
import { Marker, type Claim, type Mark } from '../../../data/marking/marker.ts';
import { imageUrlOf } from '../../../data/projects/pictures/image-url.ts';
import { boardPictureOf } from '../../../games/registry/all-pictures.ts';
import { puzzleOf } from '../../../games/registry/all.ts';

const BITMAP_SIDE = 400;

export interface Setup {
  readonly levels: readonly Level[];
  readonly earlier: readonly Level[];
}

/** Where a wrong answer ends, ready to show. */
export interface ShownEnding {
  readonly board: number;
  readonly square?: { readonly x: number; readonly y: number } | null;
  readonly why: string;
  readonly picture: string;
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

  /** Null for an answer that the level will not run. A world can be too large to send to the page, so all is said here. */
  async endingOf(claim: Claim, reason: string, lang: string): Promise<ShownEnding | null> {
    const puzzle = this.puzzles.find(({ level }) => level.id === claim.level)!;
    const failed = failedBoardOf(puzzle, claim.answer);
    if (!failed) return null;
    const { board, world } = failed;
    const { id, squares } = puzzle.game;
    return {
      board,
      square: squares?.heroAt(world),
      why: explain(puzzle, reason, world)(lang),
      picture: await imageUrlOf(id, world, boardPictureOf(id)(world), BITMAP_SIDE),
    };
  }
}

expose(CourseMarker);
