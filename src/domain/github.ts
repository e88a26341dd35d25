import type { Role } from './manifest.js';

export interface PullRequest {
  number: number;
  open: boolean;
  draft: boolean;
  title: string;
  body: string;
  author: string;
  /** GitHub's word for the author: `MEMBER`, `CONTRIBUTOR`, `FIRST_TIME_CONTRIBUTOR` and so on. */
  authorAssociation: string;
  labels: string[];
  head: string;
  /** Also true when the fork has been deleted. */
  fromFork: boolean;
  /** Null when the fork has been deleted. */
  headRepositoryId: number | null;
  /** `owner:branch`. */
  headLabel: string;
  baseRef: string;
  /** Can lag behind the branch's tip. */
  baseSha: string;
  /** In a native stack, the branch that the whole stack merges into. Its rules apply. */
  stackBase: string | null;
  changedFiles: number;
}

/** What has become of a pull request. */
export interface PullState extends Pick<PullRequest, 'number' | 'open' | 'head'> {
  url: string;
  /** The commit of its base in which it was merged. */
  mergedAs: string | null;
}

export interface NewPull extends Pick<PullRequest, 'title' | 'body'> {
  /** `owner:branch`. */
  head: string;
  base: string;
}

export interface Comparison {
  mergeBase: string;
  baseAhead: number;
  commitSubjects: string[];
  /** The one login behind every commit, or null if there are several, or any is unknown. */
  soleAuthor: string | null;
}

export interface Status {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  targetUrl: string | null;
}

/** A submitted review by Rollcall's own identity. */
export interface OwnReview {
  id: number;
  nodeId: string;
  url: string;
  body: string;
  commit: string;
}

/** A submitted review that looks like a summary of Rollcall's, whoever wrote it. */
export interface Summary extends OwnReview {
  author: string;
  bot: boolean;
}

export interface InlineComment {
  path: string;
  side: 'head' | 'base';
  startLine: number;
  endLine: number;
  body: string;
}

export const REVIEW_EVENTS = ['COMMENT', 'APPROVE', 'REQUEST_CHANGES'] as const;

export interface Review {
  /** Only a person approves or requests changes. A comment by default. */
  event?: (typeof REVIEW_EVENTS)[number];
  commit: string;
  body: string;
  comments: InlineComment[];
  /** A string in `body` that no other review has. It is how a doubtful post is recognised. */
  tag: string;
}

/** A review thread, known by its first comment. */
export interface Thread {
  id: number;
  url: string;
  /** Written by Rollcall's own identity. */
  own: boolean;
  author: string;
  bot: boolean;
  path: string;
  line: number | null;
  body: string;
  replies: (Comment & { own: boolean })[];
}

export interface Comment {
  id: number;
  author: string;
  bot: boolean;
  body: string;
  edited: boolean;
}

export interface HistoryQuery {
  /** Pull requests that were opened from then on. */
  since: Date;
  statusContext: string;
  /** More accounts that are Rollcall's own. */
  postedBy: readonly string[];
  onRead: (count: number) => void;
}

/** A review or a comment with a mark of Rollcall's, whoever wrote it. */
export type Written = Pick<Thread, 'author' | 'own' | 'body' | 'url'>;

export interface PastPull extends Pick<PullRequest, 'number' | 'title' | 'head'> {
  url: string;
  createdAt: string;
  merged: boolean;
  /** Of its head. */
  status: Status | null;
  reviews: Written[];
  /** The first comment of each. */
  threads: Written[];
  /** The conversation, and replies in threads. */
  comments: Written[];
}

/**
 * One repository on GitHub. A method that cannot do its job throws `CouldNotRun`, except the
 * courtesies, which report whether they worked. Lists are whole and oldest first.
 */
export interface GitHub {
  repository: string;
  serverUrl: string;
  /** A token that is valid now, for git. */
  token(): Promise<string>;

  pull(number: number): Promise<PullRequest>;
  /** At most `most`, the last updated first. */
  openPulls(most: number): Promise<PullRequest[]>;
  /** The newest first. */
  history(query: HistoryQuery): Promise<PastPull[]>;
  /** The other open pull requests whose head is `head`, and this one if it now has another base. */
  sharingHead(pull: PullRequest, head: string): Promise<PullRequest[]>;
  /** The open pull requests from a branch of `repository` (perhaps a fork) that is still at `head`. */
  pullsFrom(repository: string, branch: string, head: string): Promise<number[]>;
  pullState(number: number): Promise<PullState>;
  /** Those from `owner:branch`, closed ones too. */
  pullsOfBranch(label: string): Promise<PullState[]>;
  /** Gives the branch's open pull request, if it has one already. */
  createPull(pull: NewPull): Promise<PullState>;
  role(login: string): Promise<Role>;
  /** Null when GitHub cannot say; git then works the merge base out. */
  compare(base: string, head: string): Promise<Comparison | null>;
  /** GitHub's own patch for each file that it lists; null where it gives none. */
  patches(pull: PullRequest): Promise<Map<string, string | null>>;
  /** A file of any repository, with `ref` (null: the default branch) pinned to a commit. */
  file(
    repository: string,
    path: string,
    ref: string | null,
  ): Promise<{ bytes: Buffer; commit: string } | null>;
  /** The ZIP file that a run of this pull request's own branch at `head` uploaded, or null. */
  artifact(name: string, pull: PullRequest, head: string): Promise<Buffer | null>;
  /** Null when it is missing or the token may not read it. */
  issue(number: number): Promise<{ title: string; body: string } | null>;
  /** The status contexts that rulesets and branch protection require; null if they are hidden. */
  requiredContexts(branch: string | null): Promise<string[] | null>;

  status(sha: string, context: string): Promise<Status | null>;
  setStatus(sha: string, context: string, status: Status): Promise<void>;

  ownReviews(pull: number): Promise<OwnReview[]>;
  summaries(pull: number): Promise<Summary[]>;
  threads(pull: number): Promise<Thread[]>;
  comments(pull: number): Promise<Comment[]>;

  /** Posts at most once, whatever fails. `doubtful`: found by reading back, perhaps not whole. */
  postReview(
    pull: number,
    review: Review,
  ): Promise<
    { kind: 'posted'; review: OwnReview; doubtful: boolean } | { kind: 'positions-refused' }
  >;
  /** False when GitHub will not let this identity edit it, or it is gone. */
  editReview(pull: number, id: number, body: string): Promise<boolean>;
  /** In the thread if one is named, else in the conversation. */
  reply(pull: number, body: string, thread: number | null): Promise<void>;

  // Courtesies.
  react(comment: number, content: 'eyes' | '+1' | 'confused', inThread?: boolean): Promise<boolean>;
  foldReview(review: OwnReview): Promise<boolean>;
  editThread(thread: number, body: string): Promise<boolean>;
  setResolved(pull: number, threads: readonly number[], resolved: boolean): Promise<boolean>;
}
