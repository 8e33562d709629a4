/** The properties that Sokoban programs write. Any other line with a colon may be a title. */
export const PROPERTY =
  /^(title|author|collection|set|copyright|description|comment|id|date[\w ]{0,20}|e-?mail|web ?site|homepage|url)\s*:(.*)/i;
