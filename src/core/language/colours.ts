/** The colours that have a name. Stored programs hold these names, so none may be taken away. */
export const COLOURS = {
  black: '#22252b',
  grey: '#8b929c',
  white: '#ffffff',
  brown: '#8d5a2b',
  red: '#e5342e',
  orange: '#f7861b',
  gold: '#e8b00f',
  yellow: '#ffe12b',
  lime: '#93d62f',
  green: '#1f9d45',
  teal: '#12a5a0',
  skyblue: '#62c3f5',
  blue: '#2266e3',
  navy: '#1d2f7a',
  purple: '#8a42d6',
  pink: '#f774b4',
} as const;

export type ColourName = keyof typeof COLOURS;

const isColourName = (text: string): text is ColourName => Object.hasOwn(COLOURS, text);

/** A colour's name, `#rgb` or `#rrggbb`, in any letter case, as `#rrggbb`. Undefined for any other text. */
export function hexOf(colour: string): string | undefined {
  const text = colour.toLowerCase();
  if (isColourName(text)) return COLOURS[text];
  if (/^#[\da-f]{6}$/.test(text)) return text;
  return /^#[\da-f]{3}$/.test(text) ? text.replace(/\w/g, '$&$&') : undefined;
}

/** Each part is a whole number from 0 to 255. */
export const rgbColour = (parts: readonly number[]): string =>
  `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

/** A colour of the rainbow: 0 is red, 120 green, 240 blue, and 360 red again. It stays dark enough for white paper. */
export function hueColour(degrees: number): string {
  const part = (peak: number): number => {
    const away = Math.abs(((((degrees - peak) % 360) + 540) % 360) - 180);
    return Math.round(30 + 200 * Math.min(1, Math.max(0, 2 - away / 60)));
  };
  return rgbColour([part(0), part(120), part(240)]);
}
