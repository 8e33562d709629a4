import { actionNode, blockName, type Statement } from '../../../core/language/tree.ts';
import type { Point } from '../../../stage/art.ts';
import { between, distance, distanceTo, endOf, startOf, turnBetween } from '../geometry.ts';
import { headingOf } from '../judge/path.ts';
import { segmentsOf } from '../marks.ts';
import { ahead } from '../moves.ts';
import type { World } from '../world.ts';
import { block, blockFor, colourNode, turnsBetween, usualRounding } from './blocks.ts';
import { targetOf } from './target.ts';

/** The turtle is on a line, or at a corner, if it is this near. */
const NEAR = 1.5;
/** Of each kind of block. The middle of a flower has any number of lines to turn to. */
const MOST = 6;
const LEAST_TURN = 0.2;

/** The blocks that follow the picture from where the turtle stands: to a corner ahead, or round to a line that passes. */
export function actionsAt(world: World, offer: readonly string[]): Statement[] {
  const round = usualRounding();
  const { sides } = targetOf(world);
  const decorations = (world.sheet.goal ?? []).filter((mark) => mark.kind !== 'stroke');
  const passing = sides.filter((side) => distanceTo(side, world) <= NEAR).slice(0, MOST);
  const corners = [...sides, ...decorations.flatMap(segmentsOf)]
    .flatMap((segment) => [startOf(segment), endOf(segment)])
    .filter((corner) => distance(corner, world) > NEAR);
  const lengthsTowards = (way: 1 | -1): number[] => {
    const inLine = corners.filter((corner) => distance(ahead(world, way * distance(corner, world)), corner) <= NEAR);
    const lengths = inLine.map((corner) => distance(corner, world)).sort((a, b) => a - b);
    return [...new Set(lengths.map(round))].slice(0, MOST);
  };
  const nearest = (): Point[] => corners.sort((a, b) => distance(a, world) - distance(b, world)).slice(0, MOST);
  const headings = passing.length
    ? passing.flatMap((side) => [
        ...(distance(endOf(side), world) > NEAR ? [side.heading] : []),
        ...(distance(startOf(side), world) > NEAR ? [side.heading + 180] : []),
      ])
    : nearest().map((corner) => headingOf(between(world, corner)));
  const ends = passing.flatMap((side) => [endOf(side), startOf(side)]).filter((end) => distance(end, world) > NEAR);
  const here = decorations.filter((mark) => segmentsOf(mark).some((edge) => distanceTo(edge, world) <= NEAR));

  return [
    ...lengthsTowards(1).flatMap((length) => [block('forward', length), block('jump', length)]),
    ...lengthsTowards(-1).map((length) => block('back', length)),
    ...headings
      .filter((heading) => Math.abs(turnBetween(world.heading, heading)) > LEAST_TURN)
      .flatMap((heading) => withinHalfATurn(turnsBetween(world.heading, heading, offer, round))),
    ...ends.map(({ x, y }) => block('goTo', round(x), round(y))),
    ...passing.flatMap(({ colour }) => (colour ? [actionNode('colour', [colourNode(colour)])] : [])),
    ...here.slice(0, MOST).map(blockFor),
  ].filter((action) => offer.includes(blockName(action)));
}

/** Where both ways round are on offer, "right 90" is better advice than "left 270". */
const withinHalfATurn = (turns: readonly Statement[]): Statement[] =>
  turns.filter((turn, index) => index === 0 || blockName(turn) === 'setHeading');
