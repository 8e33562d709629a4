type EditorModule = typeof import('../../../blocks/create-editor.ts');

/** Blockly, and all of ours that knows it. */
export const loadEditor = (): Promise<EditorModule> => import('../../../blocks/create-editor.ts');
