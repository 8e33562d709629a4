export const EXIT = { success: 0, fallsShort: 1, badInput: 2 } as const;
