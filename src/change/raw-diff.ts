import { fieldsOf } from './git.js';

export interface RawSide {
  /** The path's bytes, one character each. */
  name: string;
  id: string;
  mode: number;
}

/** One entry of git's `--raw` diff. A side is null where the file does not exist. */
export interface RawChange {
  before: RawSide | null;
  after: RawSide | null;
}

/** Names are taken from here, not from patch headers, where they are quoted and ambiguous. */
export function parseRawDiff(output: Buffer): RawChange[] {
  const fields = fieldsOf(output);
  const changes: RawChange[] = [];
  for (let at = 0; at < fields.length;) {
    const [oldMode, newMode, oldId, newId, status] = (fields[at++] ?? '').slice(1).split(' ');
    const oldName = fields[at++];
    const newName = status?.startsWith('R') ? fields[at++] : oldName;
    changes.push({ before: side(oldName, oldId, oldMode), after: side(newName, newId, newMode) });
  }
  return changes;
}

function side(name = '', id = '', octal = '0'): RawSide | null {
  const mode = parseInt(octal, 8);
  return mode === 0 ? null : { name, id, mode };
}
