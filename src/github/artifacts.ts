import type { PullRequest } from '../domain/github.js';
import { LIMITS } from '../domain/limits.js';
import { CouldNotRun } from '../util/errors.js';
import type { Api } from './api.js';

interface Artifact {
  id: number;
  expired: boolean;
  size_in_bytes: number;
  workflow_run?: { head_sha?: string; head_branch?: string; head_repository_id?: number } | null;
}

const MOST_LISTED = 500;

/**
 * The newest artifact of that name from a run of this pull request's own branch at `head`, as a ZIP
 * file. Any fork's run can upload under any name, so only what GitHub says of the run counts.
 */
export async function downloadArtifact(api: Api, name: string, pull: PullRequest, head: string) {
  const purpose = { doing: `read the artifact ${name}`, needs: 'actions: read' };
  const listed = await api.list(
    {
      ...purpose,
      route: 'GET /actions/artifacts',
      params: { name },
      read: ({ artifacts }: { artifacts: Artifact[] }) => artifacts.filter((it) => !it.expired),
    },
    MOST_LISTED,
  );
  const branch = pull.headLabel.slice(pull.headLabel.indexOf(':') + 1);
  const [newest] = listed
    .filter(({ workflow_run: run }) => run?.head_sha === head && run.head_branch === branch)
    .filter(({ workflow_run: run }) => run?.head_repository_id === pull.headRepositoryId)
    .sort((a, b) => b.id - a.id);
  if (!newest) return null;
  if (newest.size_in_bytes > LIMITS.reportBytes) {
    throw new CouldNotRun(
      `The artifact ${name} is larger than ${LIMITS.reportBytes / 2 ** 20} MB.`,
    );
  }
  return api.rest({
    ...purpose,
    route: 'GET /actions/artifacts/{id}/zip',
    params: { id: newest.id },
    read: (bytes: ArrayBuffer) => Buffer.from(bytes),
  });
}
