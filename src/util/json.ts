/** The value that a text holds, or `otherwise` if it is not JSON. */
export function parseJson(text: string, otherwise?: unknown): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return otherwise;
  }
}

/** Real reports and records nest about fifteen levels deep. Parsing millions exhausts the heap. */
export const DEEPEST = 500;

/** How many brackets are open at the end. It stops early once there are too many. */
export function finalDepth(text: string): number {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length && depth <= DEEPEST; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value under a dotted path of JSON whose shape is not known, or undefined. */
export const at = (json: unknown, path: string): unknown =>
  path.split('.').reduce((inner, key) => (isContainer(inner) ? inner[key] : undefined), json);

export function textAt(json: unknown, path: string): string {
  const found = at(json, path);
  return typeof found === 'string' ? found : '';
}

export function numberAt(json: unknown, path: string): number | null {
  const found = at(json, path);
  return typeof found === 'number' && Number.isFinite(found) && found >= 0 ? found : null;
}

/** The items of a list, or the values of an object. */
export function valuesAt(json: unknown, path: string): unknown[] {
  const found = at(json, path);
  return isContainer(found) ? Object.values(found) : [];
}

const isContainer = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && json !== null;

/** A copy with every string mapped. Keys are left alone. */
export function mapStrings<T>(json: T, map: (text: string) => string): T {
  if (typeof json === 'string') return map(json) as T;
  if (Array.isArray(json)) return json.map((item: unknown) => mapStrings(item, map)) as T;
  if (!isRecord(json)) return json;
  const entries = Object.entries(json).map(([key, value]) => [key, mapStrings(value, map)]);
  return Object.fromEntries(entries) as T;
}
