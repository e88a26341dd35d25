import { choosePanel } from '../../src/manifest/choose.js';
import { loadManifest } from '../../src/manifest/load.js';

export const PATH = '.github/rollcall.yml';
export const PARENT = 'acme/.github/rollcall.yml@v1';

/** Loads text or bytes as the repository's manifest; null for none. */
export const load = (content, parent = null) =>
  loadManifest({
    path: PATH,
    read: async (path) => (path === PATH && content !== null ? Buffer.from(content) : null),
    origin: '',
    required: false,
    parent: parent === null ? null : { bytes: Buffer.from(parent), source: PARENT },
  });

/** The message that a manifest is refused with. */
export async function refusalOf(content, parent = null) {
  const error = await load(content, parent).then(
    () => new Error('The manifest was accepted.'),
    (thrown) => thrown,
  );
  if (error.name !== 'CouldNotRun') throw error;
  return error.message;
}

export const panelOf = async (content, { parent = null, ...request } = {}) =>
  choosePanel(await load(content, parent), {
    files: [aFile('src/a.ts')],
    author: null,
    asked: [],
    exact: false,
    referencingFiles: async () => 0,
    env: {},
    ...request,
  });

export const exactly = (name) => ({ asked: [name], exact: true });
export const reviewerOf = (panel, name) => panel.reviewers.find((one) => one.name === name);
export const seated = (panel) =>
  panel.reviewers.filter(({ leftOut }) => leftOut === null).map(({ name }) => name);

/** Each line carries its diff mark. */
export const aFile = (path, lines = ['+x'], more = {}) => ({
  path,
  previousPath: null,
  hunks: [{ lines }],
  added: lines.filter((line) => line.startsWith('+')).length,
  removed: lines.filter((line) => line.startsWith('-')).length,
  ...more,
});
