// One file of types for each export, with nothing in it but what that export reaches.
const bundle = (source, name) => ({
  filePath: `../src/${source}.ts`,
  outFile: `../dist/types/${name}.d.ts`,
  noCheck: true,
  output: { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: name === 'turtle-lab' },
});

module.exports = {
  compilationOptions: { preferredConfigPath: './tsconfig.types.json' },
  entries: [bundle('engine', 'engine'), bundle('app/tag/public-tag', 'turtle-lab')],
};
