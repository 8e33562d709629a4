/** Letters and not drawings, since a grid has a thousand of them. */
export const starLetters = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(3 - stars);
