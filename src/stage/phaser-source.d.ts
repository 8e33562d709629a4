// Phaser's types describe only its whole bundle.
declare module 'phaser/src/core/Game.js' {
  import Phaser from 'phaser';
  export default Phaser.Game;
}

declare module 'phaser/src/*';
