import type { Status } from '../domain/github.js';
import type { Api } from './api.js';
import { must } from './failure.js';
import { sameName } from './wire.js';

interface WireStatus {
  context: string;
  state: Status['state'];
  description?: string | null;
  target_url?: string | null;
}

/** The combined route lists only the latest status of each context. */
export async function readStatus(api: Api, sha: string, context: string): Promise<Status | null> {
  const [status] = await api.list({
    doing: `read the status of ${sha.slice(0, 7)}`,
    needs: 'statuses: write',
    route: 'GET /commits/{sha}/status',
    params: { sha },
    read: (data: { statuses: WireStatus[] }) =>
      data.statuses.filter((each) => sameName(each.context, context)),
    enough: (found) => found.length > 0,
  });
  if (!status) return null;
  const { state, description, target_url } = status;
  return { state, description: description ?? '', targetUrl: target_url ?? null };
}

/** Setting the same status twice changes nothing, so this write is retried like a read. */
export async function setStatus(api: Api, sha: string, context: string, status: Status) {
  const { state, description, targetUrl } = status;
  const outcome = await api.rest({
    doing: `set the status of ${sha.slice(0, 7)}`,
    needs: 'statuses: write',
    route: 'POST /statuses/{sha}',
    params: { sha, context, state, description, ...(targetUrl && { target_url: targetUrl }) },
    read: () => null,
  });
  must(outcome);
}
