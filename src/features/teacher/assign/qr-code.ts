import { renderSVG } from 'uqr';
import { svgUrl } from '../../../stage/picture.ts';

/** 117 squares a side. The format goes further, but a tablet at the back of the room does not. */
const DENSEST_VERSION = 25;
/** The margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

/** A link as the URL of an image, or null if it is too long. */
export function qrCodeOf(link: string): string | null {
  try {
    return svgUrl(renderSVG(link, { ecc: 'L', boostEcc: true, maxVersion: DENSEST_VERSION, border: QUIET_ZONE }));
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
