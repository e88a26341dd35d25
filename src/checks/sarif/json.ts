// Reports are read loosely: a tool's slip in a field that we do not need must not void its results.

export type Json = Record<string, unknown>;

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const objectOf = (value: unknown): Json => (isObject(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

export const countOf = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;

/** The object at an index that the report gives; an empty one if there is none. */
export const itemOf = (list: unknown, index: unknown): Json =>
  objectOf(listOf(list)[countOf(index) ?? -1]);

/** The object under a name that the report gives, never one that every object inherits. */
export const entryOf = (map: unknown, name: string | undefined): Json =>
  name !== undefined && isObject(map) && Object.hasOwn(map, name) ? objectOf(map[name]) : {};
