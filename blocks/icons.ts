const path = (d: string): string => `<path d="${d}"/>`;
const LOOP = 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3v5.5h-5.5';

/** The language's own icons, drawn like those of a `Word`. */
export const ICONS = {
  start: '<path fill="#fff" d="M7 4v16l13-8z"/>',
  repeat: path('M17 2l4 4-4 4M3 11v-1a4 4 0 0 1 4-4h14M7 22l-4-4 4-4M21 13v1a4 4 0 0 1-4 4H3'),
  until: path('M5 22V3M5 4h15l-4 5 4 5H5'),
  while: path(LOOP),
  if: path('M7.5 8a4.5 4.5 0 1 1 7 3.8c-1.7 1.1-2.5 1.9-2.5 3.7M12 20.5v.1'),
  ifElse: path('M12 22v-9L4 5M12 13l8-8M3.5 10V4.5H9M20.5 10V4.5H15'),
  else: path('M6 6l12 12M18 6 6 18'),
  define: path('M12 2.5l3 6.2 6.5 1-4.7 4.6 1.1 6.7-5.9-3.2L6.1 21l1.1-6.7L2.5 9.7l6.5-1z'),
  call: '<path fill="#fff" d="M12 3.5l2.7 5.6 5.8.9-4.2 4.1 1 6-5.3-2.9-5.3 2.9 1-6L3.5 10l5.8-.9z"/>',
  waitUntil: path('M5 3h14M5 21h14M7 3v4l10 10v4M17 3v4L7 17v4'),
  set: path('M4 12v9h16v-9M12 3v12M8 11l4 4 4-4'),
  change: path('M12 3v11M6.5 8.5h11M6.5 20h11'),
  count: path('M3 20h6v-6h6V8h6V3'),
  not: path('M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM5.7 5.7l12.6 12.6'),
  unknown: path('M12 4v10M12 20v.1'),
  bin: path('M4 7h16M9 7V3.5h6V7M6 7l1 13.5h10L18 7M10.3 11.5v5M13.7 11.5v5'),
} as const;

/** An icon as an image that needs no request. */
export const iconUrl = (icon: string): string =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" color="#fff" stroke="#fff" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">${icon}</svg>`,
  )}`;
