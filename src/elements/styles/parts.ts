/** The public parts that lie in a bench. Each shadow root between there and the tag has to pass them on. */
export const BENCH_PARTS = 'task, board, blocks, controls, run-button';
