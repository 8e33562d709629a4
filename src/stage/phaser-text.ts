// Phaser's text, which `DrawingContext.label` needs. It is apart from phaser.ts so that a game with no words on its board is lighter.
import 'phaser/src/gameobjects/text/TextFactory.js';
