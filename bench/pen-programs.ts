const act = (action: string, number: number) => ({ action, with: [number] });

/** Rings of 100 short strokes, each in the next colour and turned a little further, so that they fill the sheet. */
export const spiralOf = (strokes: number) => [
  {
    repeat: strokes / 100,
    do: ['nextColour', { repeat: 100, do: [act('forward', 6), act('left', 3.6)] }, act('left', 7.03)],
  },
];

/** Strokes that each cross the whole sheet. */
export const starOf = (strokes: number) => [
  { repeat: strokes / 100, do: ['nextColour', { repeat: 100, do: [act('forward', 400), act('left', 170.13)] }] },
];
