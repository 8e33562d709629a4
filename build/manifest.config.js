/** The tag is declared in a source file, but a user of the package gets it from the one script. */
const asPublished = {
  name: 'as-published',
  moduleLinkPhase({ moduleDoc }) {
    const path = 'dist/turtle-lab.js';
    const declaration = { name: 'TurtleLabElement', module: path };
    Object.assign(moduleDoc, {
      path,
      exports: [{ kind: 'custom-element-definition', name: 'turtle-lab', declaration }],
    });
  },
};

export default { outdir: 'dist/types', packagejson: false, plugins: [asPublished] };
