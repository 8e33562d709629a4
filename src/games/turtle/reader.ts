import * as v from 'valibot';
import { LEVEL_VERSION } from '../../core/engine/level.ts';
import { checked, isObject } from '../../core/input/json.ts';
import type { LevelFileReader } from '../contracts/file-reader.ts';
import { TURTLES } from './world.ts';

const TILE_CODES = '.bi~#';
const [TURTLE, GEM] = [5, 6];
const CARDS = ['left', 'forward', 'right', 'jump', 'laser'];

/** The game stores a number as text once it has been through a drop-down. */
const code = (codes: number[]): v.GenericSchema<number | string, number> =>
  v.pipe(v.union([v.number(), v.pipe(v.string(), v.trim(), v.digits())]), v.transform(Number), v.picklist(codes));

const Save = v.object({
  block_map: v.array(v.array(code([0, 1, 2, 3, 4, TURTLE, GEM]))),
  player_angle: v.nullish(code([0, 90, 180, 270]), 0),
  card_list: v.nullish(v.array(code([...CARDS.keys()])), []),
});

/** Reads a save of poruruba's Robot Turtles. Its cards become the starter. */
export const reader: LevelFileReader = {
  readJson(document) {
    if (!isObject(document) || !('block_map' in document)) return null;
    const { block_map: map, player_angle: angle, card_list: cards } = checked(Save, document);
    const rows = map.map((row) => row.map((tile) => TILE_CODES[tile] ?? '.'));
    // Of several turtles or gems the last counts, and the others are ground.
    for (const [tile, character] of [[TURTLE, TURTLES[angle / 90]!] as const, [GEM, '*'] as const]) {
      const y = map.findLastIndex((row) => row.includes(tile));
      if (y >= 0) rows[y]![map[y]!.lastIndexOf(tile)] = character;
    }
    const level = {
      version: LEVEL_VERSION,
      id: 'robot-turtles',
      game: 'turtle',
      boards: [rows.map((row) => row.join(''))],
      starter: cards.map((card) => CARDS[card]!),
    };
    return { levels: [level], problems: [] };
  },
};
