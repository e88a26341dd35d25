import { Type, type Static, type TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject, type Options, type SchemaObject } from 'ajv';
import { once } from './lazy.js';

export const Enum = <const T extends readonly string[]>(values: T, description?: string) =>
  Type.Unsafe<T[number]>({ type: 'string', enum: values, ...(description && { description }) });

export const Nullable = <T extends TSchema>(schema: T) => Type.Union([schema, Type.Null()]);

export type Checked<T> = { ok: true; value: T } | { ok: false; problem: string };

// Our schemas are checked by the tests; skipping that here halves the time to compile one.
const QUICK: Options = { validateSchema: false, meta: false, code: { optimize: false } };

/** Compiled on first use. */
export const validatorOf = <T>(schema: SchemaObject, more: Options = {}) =>
  once(() => new Ajv({ ...QUICK, ...more }).compile<T>(schema));

/** A validator that reports the first problem in words. */
export function checker<T extends TSchema>(schema: T): (value: unknown) => Checked<Static<T>> {
  const compiled = validatorOf<Static<T>>(schema);
  return (value) => {
    const validate = compiled();
    return validate(value)
      ? { ok: true, value }
      : { ok: false, problem: describe(validate.errors?.[0]) };
  };
}

function describe(error: ErrorObject | undefined): string {
  const allowed: unknown = error?.params.allowedValues;
  const choices = Array.isArray(allowed) ? ` (${allowed.join(', ')})` : '';
  return `${error?.instancePath || 'the top level'} ${error?.message ?? 'is not valid'}${choices}`;
}
