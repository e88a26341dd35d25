import { Ajv, type Options, type SchemaObject, type ValidateFunction } from 'ajv';
import { digest } from './hash.js';
import { once } from './once.js';
import { precompiled } from './precompiled.js';

// Our schemas are checked by the tests; skipping that here halves the time to compile one.
const QUICK: Options = { validateSchema: false, meta: false, code: { optimize: false } };

/** Every validator that a loaded module has declared, for the bundle to compile beforehand. */
export const declared: { name: () => string; schema: SchemaObject; options: Options }[] = [];

/** Compiling takes a tenth of a short run, so it is done on first use, and only if need be. */
export function validatorOf<T>(
  schema: SchemaObject,
  more: Options = {},
): () => ValidateFunction<T> {
  const options = { ...QUICK, ...more };
  // Named by content, so one that is out of date is never found.
  const name = () => digest(JSON.stringify([schema, options]));
  declared.push({ name, schema, options });
  return once(
    () =>
      (precompiled(name()) as ValidateFunction<T> | null) ?? new Ajv(options).compile<T>(schema),
  );
}
