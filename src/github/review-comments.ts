import { openAccess, type AccessOptions } from './access.js';
import { authorOf, type WireReviewComment } from './wire.js';

export interface ReviewComment {
  id: number;
  author: string;
  bot: boolean;
  path: string;
  body: string;
  url: string;
}

type Options = Pick<AccessOptions, 'env' | 'token' | 'repository'> & { limit: number };

/** A repository's latest review comments that open a thread, newest first. */
export async function listReviewComments({ limit, ...options }: Options): Promise<ReviewComment[]> {
  const ignore = () => undefined;
  const { api } = openAccess({ ...options, addSecret: ignore, log: ignore });
  const comments = await api.list({
    doing: `list the review comments of ${options.repository}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/comments',
    params: { sort: 'created', direction: 'desc' },
    read: (page: WireReviewComment[]) =>
      page
        .filter((comment) => !comment.in_reply_to_id)
        .map(({ id, user, path, body, html_url: url }) => ({
          id,
          ...authorOf(user),
          path,
          body,
          url,
        })),
    enough: (found) => found.length >= limit,
  });
  return comments.slice(0, limit);
}
