const path = (d: string): string => `<path d="${d}"/>`;

/** The icons of the blocks that are loaded on demand, drawn like those of a `Word`. */
export const ADDED_ICONS = {
  actions: path('M12 21V4M5 11l7-7 7 7'),
  maths: path('M7 3v8M3 7h8M15 7h6M4 15l6 6M10 15l-6 6M15 16h6M15 20h6'),
  list: path('M9 6h12M9 12h12M9 18h12M3.5 6h.1M3.5 12h.1M3.5 18h.1'),
  text: path('M5 7V4h14v3M12 4v16M9 20h6'),
  colour: path('M12 3c4 5 7 8 7 11.5a7 6.5 0 0 1-14 0C5 11 8 8 12 3z'),
  random: `<rect x="3" y="3" width="18" height="18" rx="4"/>${path('M8 8h.1M16 16h.1M12 12h.1M16 8h.1M8 16h.1')}`,
  print: path('M4 4h16v12H11l-5 5v-5H4z'),
  input: path('M2.5 6h19v12h-19zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8'),
  comment: path('M10 3 8 21M16 3l-2 18M4 9h17M3 15h17'),
  return: path('M20 4v7a4 4 0 0 1-4 4H4M9 10l-5 5 5 5'),
  forEach: path('M11 6h10M11 12h10M11 18h10M4.5 4v15M2 16.5l2.5 3 2.5-3'),
  parameter: path('M2 12h12M10 7l5 5-5 5M15 3h6v18h-6'),
  more: `<circle cx="12" cy="12" r="10.5" fill="#0004" stroke-width="1.5"/>${path('M12 7v10M7 12h10')}`,
  fewer: `<circle cx="12" cy="12" r="10.5" fill="#0004" stroke-width="1.5"/>${path('M7 12h10')}`,
} as const;
