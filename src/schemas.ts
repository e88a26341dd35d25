import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { RunRecord } from './domain/record.js';
import { declared } from './domain/validators.js';
import { ManifestFile } from './manifest/schema.js';

/** The JSON Schemas that ship in `dist/schemas/`, by file name. */
export const schemas = { 'manifest.schema.json': ManifestFile, 'record.schema.json': RunRecord };

/** The code of the validators that most runs need, by name. It ships in `dist/validators/`. */
export async function validators(): Promise<Record<string, string>> {
  await Promise.all([
    import('./domain/answer.js'),
    import('./manifest/shape.js'),
    import('./record/marker.js'),
    import('./record/verify.js'),
  ]);
  const entries = declared.map(({ name, schema, options }) => {
    const ajv = new Ajv({ ...options, code: { source: true } });
    const code = standalone(ajv, ajv.compile(schema)).replace(
      /require\("ajv\/dist\/runtime\/ucs2length"\)\.default/,
      '(text) => [...text].length',
    );
    if (/\brequire\(/.test(code)) throw new Error('A validator needs a part of ajv at run time.');
    return [name(), code];
  });
  return Object.fromEntries(entries) as Record<string, string>;
}
