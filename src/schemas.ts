import { RunRecord } from './domain/record.js';
import { ManifestFile } from './manifest/schema.js';

/** The JSON Schemas that ship in `dist/schemas/`, by file name. */
export const schemas = { 'manifest.schema.json': ManifestFile, 'record.schema.json': RunRecord };
