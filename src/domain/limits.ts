const KB = 1024;
const MB = 1024 * KB;

/** `npm run docs` lists these in docs/reference.md. */
export const LIMITS = {
  manifestBytes: 256 * KB,
  patchBytes: 1 * MB,
  diffBytes: 32 * MB,
  /** The patches that checks read, those of ignored and bulky files included. */
  checkedBytes: 64 * MB,
  /** Past these, a run of removed lines or lines of data, and data within a line, is described. */
  runBytes: 32 * KB,
  dataBytes: 2 * KB,
  answerBytes: 2 * MB,
  answerFindings: 200,
  reportBytes: 64 * MB,
  recordBytes: 64 * MB,
  inlineComments: 25,
  /** GitHub takes 65,536 characters; the rest is margin. */
  bodyCharacters: 60_000,
  markerCharacters: 20_000,
} as const;
