import type { Art } from '../../../stage/art.ts';

export const NIGHT = '#141b3d';
const SNOW = '#b4c2ec';
const SNOW_ON_GROUND = '#7385c0';
const LAMPLIGHT = '#e8c172';
/** Walls and roofs are dusky, so that nothing in the town is as bright as a present. */
const PAINTS = [
  { wall: '#85586b', roof: '#5d3a52' },
  { wall: '#4a6c84', roof: '#2f4d66' },
  { wall: '#8d7468', roof: '#65474a' },
  { wall: '#6a5f9b', roof: '#453a73' },
];
export const PAINT_COUNT = PAINTS.length;

/** Drawn on a square from 0 to 60, with room round it for eaves and treetops, and to overlap its neighbours. */
const tile = (svg: string): Art => ({ width: 90, height: 90, svg: `<g transform="translate(15 15)">${svg}</g>` });

const flat = (fill: string): string => `<rect x="-1" y="-1" width="62" height="62" fill="${fill}"/>`;

const pane = (x: number, y: number, size: number): string =>
  `<rect x="${x - 3}" y="${y - 3}" width="${size + 6}" height="${size + 6}" rx="6" fill="${LAMPLIGHT}" opacity=".3"/>
  <rect x="${x}" y="${y}" width="${size}" height="${size}" rx="3" fill="${LAMPLIGHT}"/>
  <path d="M${x + size / 2} ${y}v${size}M${x} ${y + size / 2}h${size}" stroke="#8a5a34" stroke-width="1.8"/>`;

const fir = (needles: string, snow: string): string =>
  `<ellipse cx="30" cy="53" rx="19" ry="5" fill="${NIGHT}" opacity=".25"/><path d="M26 44h8v10h-8z" fill="#53394a"/>
  <path d="M30 0l14 18h-6l12 14h-7l11 14H6l11-14h-7l12-14h-6z" fill="${needles}" stroke="${needles}" stroke-width="3" stroke-linejoin="round"/>
  <path d="M30-2l11 15q-4 3-7-1-4 5-8 0-3 4-7 1zM19 21q11 6 22 0l5 6q-16 7-32 0zM15 36q15 6 30 0l4 5q-19 7-38 0z" fill="${snow}"/>`;

const cottage = ({ wall, roof }: (typeof PAINTS)[number]): string =>
  `<path d="M41 2h8v16h-8z" fill="${roof}"/><rect x="39" y="-1" width="12" height="5" rx="2.5" fill="${SNOW}"/>
  <path d="M9 27 30 8l21 19v28H9z" fill="${wall}"/>${pane(15, 33, 12)}<path d="M34 55V39a6 6 0 0 1 12 0v16z" fill="${roof}"/>
  <path d="M5 30 30 8l25 22" fill="none" stroke="${roof}" stroke-width="8" stroke-linecap="round" stroke-linejoin="round"/>
  <path d="M5 26 30 4l25 22" fill="none" stroke="${SNOW}" stroke-width="7" stroke-linecap="round" stroke-linejoin="round"/>`;

/** A large house is put together from the ends and middles of three storeys. */
const ENDS = { left: [7, 61], middle: [-1, 61], right: [-1, 53], both: [7, 53] } as const;
export type End = keyof typeof ENDS;

function storeys({ wall, roof }: (typeof PAINTS)[number], end: End): Record<string, string> {
  const [from, to] = ENDS[end];
  const [eaveFrom, eaveTo] = [from > 0 ? 1 : from, to < 60 ? 59 : to];
  const [ridgeFrom, ridgeTo] = [from > 0 ? 13 : from, to < 60 ? 47 : to];
  const [snowFrom, snowTo] = [from > 0 ? 3 : -3, to < 60 ? 57 : 63];
  const walls = (foot: number): string => `<path d="M${from}-1H${to}V${foot}H${from}z" fill="${wall}"/>`;
  const door = `<path d="M18 55V26a11 11 0 0 1 22 0v29z" fill="${roof}"/><circle cx="29" cy="29" r="5" fill="none" stroke="#58b887" stroke-width="3"/>`;
  const chimney = `<path d="M20 0h13v22H20z" fill="${roof}"/><rect x="17" y="-3" width="19" height="7" rx="3.5" fill="${SNOW}"/>`;
  return {
    roof: `<path d="M${eaveFrom} 62 ${ridgeFrom} 10H${ridgeTo}L${eaveTo} 62z" fill="${roof}"/>
      <path d="M${snowFrom} 45 ${ridgeFrom - 1} 8H${ridgeTo + 1}L${snowTo} 45Q52 55 41 45q-11 12-22 0Q8 55 ${snowFrom} 45z" fill="${SNOW}"/>
      ${end === 'right' ? chimney : ''}`,
    upstairs: walls(61) + pane(19, 16, 22),
    downstairs: walls(55) + (end === 'right' || end === 'both' ? door : pane(20, 15, 22)),
  };
}

function houses(): [string, Art][] {
  return PAINTS.flatMap((paint, number): [string, Art][] => [
    [`cottage-${number}`, tile(cottage(paint))],
    ...(Object.keys(ENDS) as End[]).flatMap((end) =>
      Object.entries(storeys(paint, end)).map(([storey, svg]): [string, Art] => [
        `${storey}-${end}-${number}`,
        tile(svg),
      ]),
    ),
  ]);
}

const cobbles =
  '<path d="M12 16h9M36 26h11M18 45h10" stroke="#fff" stroke-opacity=".07" stroke-width="4" stroke-linecap="round"/>';

export const TOWN_ART: Readonly<Record<string, Art>> = {
  // Two shades, so that squares can be counted.
  'street-0': tile(flat('#272e58') + cobbles),
  'street-1': tile(flat('#313967') + cobbles),
  snow: tile(`<rect x="-2" y="-2" width="64" height="64" rx="7" fill="${SNOW_ON_GROUND}"/>`),
  'snow-across': tile(`<path d="M45-2h28v64H45z" fill="${SNOW_ON_GROUND}"/>`),
  'snow-down': tile(`<path d="M-2 45h64v28H-2z" fill="${SNOW_ON_GROUND}"/>`),
  tree: tile(fir('#1f5258', SNOW)),
  wood: tile(fir('#19294d', '#27356a')),
  ...Object.fromEntries(houses()),
};
