// One bundle, three launchers. Each entry is loaded only when it is the one that runs.
export const cli = async () => (await import('./cli/main.js')).main(process.argv.slice(2));
export const action = async () => (await import('./action/main.js')).main(process.env);
export const post = async () => (await import('./action/main.js')).post(process.env);

/** The JSON Schemas that ship in `dist/schemas/`, by file name. */
export const generated = async () => ({
  schemas: {
    'manifest.schema.json': (await import('./manifest/schema.js')).ManifestFile,
    'record.schema.json': (await import('./domain/record.js')).RunRecord,
  },
});
