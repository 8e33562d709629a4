export const INK = '#3a2b3f';
