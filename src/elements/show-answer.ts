import type { Answer, Puzzle } from '../engine/level.ts';
import { isPrediction } from '../engine/prediction.ts';
import { inputsOf, isRecording } from '../engine/recording.ts';
import type { HandBench } from './level/hand-bench.ts';
import type { Workbench } from './level/workbench.ts';

/** A puzzle that opens with an answer's blocks in place. An answer that has none leaves the level's own. */
export const withAnswerInPlace = ({ game, level }: Puzzle, answer: Answer | undefined): Puzzle => ({
  game,
  level: {
    ...level,
    kind: 'write',
    starter: !answer || isRecording(answer) || isPrediction(answer) ? level.starter : answer,
  },
});

/** Plays an answer on the bench that its puzzle was given to, once that is ready, unless it has gone by then. */
export async function playAnswer(element: Element | undefined, answer: Answer): Promise<void> {
  const bench = element as Workbench | HandBench | undefined;
  await bench?.ready;
  if (!bench?.isConnected) return;
  if (isRecording(answer)) (bench as HandBench).transport.load(inputsOf(answer, bench.puzzle.game), 'start');
  void bench.transport.play();
}
