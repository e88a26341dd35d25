// An agent's output has no schema that we could rely on, so every field is read as unknown.

/** The value under a dotted path, or undefined. */
export function at(value: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (inner, key) => (isContainer(inner) ? (inner as Record<string, unknown>)[key] : undefined),
      value,
    );
}

export function textAt(value: unknown, path: string): string {
  const found = at(value, path);
  return typeof found === 'string' ? found : '';
}

export function numberAt(value: unknown, path: string): number | null {
  const found = at(value, path);
  return typeof found === 'number' && Number.isFinite(found) && found >= 0 ? found : null;
}

/** The items of a list, or the values of an object. */
export function valuesAt(value: unknown, path: string): unknown[] {
  const found = at(value, path);
  return isContainer(found) ? Object.values(found) : [];
}

export const ofType = (events: unknown[], type: string): unknown[] =>
  events.filter((event) => at(event, 'type') === type);

const isContainer = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;
