import { Type, type Static, type TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject, type Options, type SchemaObject } from 'ajv';
import { once } from './lazy.js';

export const Enum = <const T extends readonly string[]>(values: T, description?: string) =>
  Type.Unsafe<T[number]>({ type: 'string', enum: values, ...(description && { description }) });

export const Nullable = <T extends TSchema>(schema: T) => Type.Union([schema, Type.Null()]);

/** Marks names, hashes and the like, which are no free text. */
export const Exact = <T extends TSchema>(schema: T): T => ({ ...schema, $comment: 'exact' });

/** Free text, unless it is the name of a file that exists. */
export const Path = Type.String({ $comment: 'path' });

/**
 * A copy with all free text mapped. Every string is free text unless its schema says otherwise, so
 * a new field cannot be forgotten.
 */
export function mapText<T>(
  schema: TSchema,
  value: T,
  map: (text: string, isPath: boolean) => string,
): T {
  const { $comment, anyOf, items, properties } = schema as Shape;
  if ($comment === 'exact' || 'enum' in schema || 'pattern' in schema || !value) return value;
  if (anyOf) return mapText(anyOf[0], value, map);
  if (typeof value === 'string') return map(value, $comment === 'path') as T;
  if (items && Array.isArray(value))
    return value.map((item: unknown) => mapText(items, item, map)) as T;
  if (!properties) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const [key, inner] of Object.entries(properties)) {
    if (key in copy) copy[key] = mapText(inner, copy[key], map);
  }
  return copy as T;
}

interface Shape {
  $comment?: string;
  anyOf?: [TSchema];
  items?: TSchema;
  properties?: Record<string, TSchema>;
}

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
