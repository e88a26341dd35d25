export interface Secret {
  /** What it is, as the subject of a sentence: "A GitHub token". Never any part of the value. */
  name: string;
  start: number;
  end: number;
  /** What must be masked. */
  values: string[];
}

export const secretAt = (name: string, start: number, value: string): Secret => ({
  name,
  start,
  end: start + value.length,
  values: [value],
});
