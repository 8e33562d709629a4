/** The public parts that lie in a player. Each shadow root between there and the tag has to pass them on. */
export const PLAYER_PARTS = 'task, board, blocks, controls, run-button';
