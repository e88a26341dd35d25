// `{ group: { name: (stage, random) => rule } }`. A rule's `hits` say whether the fault fired.
import { faults } from '../support/github/index.js';
import { whitewashed } from './marker.js';

export const POST_REVIEW = 'POST /pulls/{n}/reviews';
export const POST_STATUS = 'POST /statuses/{sha}';
const REVIEWS = 'GET /pulls/{n}/reviews';
const PULL = 'GET /pulls/{n}';
const FILES = 'GET /pulls/{n}/files';
const STATUS = 'GET /commits/{ref}/status';

const REFUSALS = [
  'Line could not be resolved',
  'Path could not be resolved',
  'Start position could not be resolved',
  'User can only have one pending review per pull request',
  'The commitOID is not part of the pull request',
  'pull_request_review_thread.line must be part of the diff',
  'pull_request_review_thread.start_line must be part of the same hunk as the line',
  'diff too large',
  '',
];

const NO_REPLIES = {
  502: () => faults.status(502),
  504: () => faults.status(504),
  'internal error 422': faults.internalError,
  hang: faults.hang,
  drop: faults.drop,
};

const noReply = (random) => random.pick(Object.values(NO_REPLIES))();
const serverError = (random) => faults.status(random.pick([500, 502, 503]));
const refusal = (random) =>
  faults.unprocessable(
    Array.from({ length: random.between(1, 2) }, () => random.pick(REFUSALS)),
    random.pick(['strings', 'objects', 'missing']),
  );
const aWhile = (random) => ({ times: random.pick([1, 1, 2, 5, Infinity]) });

const each = (table, make) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, make(value)]));
const at =
  (route, fault, more) =>
  ({ inject }, random) =>
    inject(route, fault(random), { ...aWhile(random), ...more });
const anywhere =
  (fault) =>
  ({ inject }, random) =>
    inject('*', fault(random), { ...aWhile(random), skip: random.between(0, 13) });
const stored = (fault, options = () => ({})) =>
  at(POST_REVIEW, (random) => faults.stored(fault(random), options(random)));
const listing = (edit) => at(FILES, () => ({ edit }));

/** Changes the pull request just before a call to one of `routes`. */
const meanwhile = (routes, change) => (stage, random) => {
  const [route, skip = 0] = [random.pick(routes)].flat();
  return stage.inject(route, { before: () => change(stage, random) }, { skip });
};
const MID_RUN = ['git', REVIEWS, [STATUS, 1], [PULL, 1], POST_REVIEW];

const withDraft = (body) =>
  meanwhile([POST_REVIEW], ({ pull, login }) =>
    pull.addReview({ author: login, state: 'PENDING', body }),
  );

const withRole =
  (role, base) =>
  ({ pull, sender, inject }) => {
    pull.repo.setRole(sender, role, base);
    return inject('GET /collaborators/{user}/permission', { before() {} });
  };

const withManifest =
  (path) =>
  ({ inputs, inject }) => {
    inputs.manifest = path;
    return inject('GET /compare/{basehead}', { before() {} });
  };

export const HUGE_MANIFEST = '.github/huge.yml';

export const GITHUB_FAULTS = {
  'review stored, reply lost': {
    ...each(NO_REPLIES, (fault) => stored(fault)),
    'comments missing': stored(noReply, (random) => ({ comments: random.between(0, 1) })),
    'left as a draft': stored(noReply, () => ({ pending: true })),
  },
  'review not stored': each(NO_REPLIES, (fault) => at(POST_REVIEW, fault)),
  'read-back': {
    'shown late': stored(noReply, (random) => ({ lateBy: random.between(1, 3) })),
    'on a later page'(stage, random) {
      for (let n = 0; n < 110; n++) stage.pull.addReview({ body: 'Nice.' });
      return stored(noReply)(stage, random);
    },
    fails(stage, random) {
      const post = stored(noReply)(stage, random);
      return at(REVIEWS, serverError, { when: () => post.hits > 0 })(stage, random);
    },
  },
  'review refused': {
    422: at(POST_REVIEW, refusal),
    '422, yet stored': stored(refusal, (random) => ({ lateBy: random.between(0, 1) })),
    '422, draft left': stored(refusal, () => ({ pending: true })),
    'edit fails': at('PUT /pulls/{n}/reviews/{id}', noReply),
  },
  'reviews in the way': {
    'our draft': withDraft('## Rollcall\n<!-- rollcall:run 0 -->'),
    "another workflow's draft": withDraft('Coverage fell.'),
    'forged marker': meanwhile([REVIEWS], ({ pull, ownReviews }) => {
      const body = ownReviews().at(-1)?.body ?? '## Rollcall: pass\n<!-- rollcall:state 1 -->';
      pull.addReview({ author: 'stranger', body: whitewashed(body) });
    }),
  },
  'pull request changes': {
    'push before the first read': meanwhile([PULL], ({ push }) => push('new bug')),
    'push during the run': meanwhile(MID_RUN, ({ push }) => push('new bug')),
    'push at the file list': meanwhile([FILES], ({ push }) => push('new bug')),
    closed: meanwhile([PULL, ...MID_RUN], ({ pull }) => pull.close()),
    retargeted: meanwhile(MID_RUN, ({ pull }) => {
      pull.repo.commit({}, { branch: 'release' });
      pull.retargeted('release');
    }),
    'fork deleted': at(PULL, () => ({
      edit: (pull) => ({ ...pull, head: { ...pull.head, repo: null } }),
    })),
  },
  'file list': {
    empty: listing(() => []),
    '3,000 others': listing(() =>
      Array.from({ length: 3000 }, (_, n) => ({ filename: `${n}.txt`, status: 'added' })),
    ),
    'no patches': listing((files) => files.map((file) => ({ ...file, patch: undefined }))),
    '422 or 5xx': at(FILES, (random) => faults.status(random.pick([422, 500, 503]))),
  },
  token: {
    401: anywhere(faults.unauthorised),
    403: anywhere(faults.forbidden),
    'scope lacking': ({ inject }, random) => {
      const scope = random.pick([/statuses/, /pulls|issues/, /compare|contents/]);
      const when = ({ route }) => scope.test(route);
      return inject('*', faults.forbidden(), { times: Infinity, when });
    },
    'echoed in an error': (stage, random) =>
      anywhere(() => faults.status(400, `Bad header: token ${stage.token}`))(stage, random),
  },
  'rate limit': {
    'retry-after': anywhere((random) => faults.rateLimit({ status: random.pick([403, 429]) })),
    'no retry-after': anywhere((random) =>
      faults.rateLimit({ status: random.pick([403, 429]), retryAfter: null }),
    ),
    'distant reset': anywhere(() => faults.rateLimit({ resetIn: 3000 })),
    'on the review': at(POST_REVIEW, () => faults.rateLimit({ retryAfter: 2 })),
  },
  "sender's role": {
    ...each({ admin: 'admin', maintain: 'maintain', triage: 'triage', read: 'read' }, withRole),
    custom: (stage, random) => withRole('auditor', random.pick(['read', 'write']))(stage),
    404: withRole(null),
    '5xx': at('GET /collaborators/{user}/permission', serverError),
  },
  status: {
    'pending write fails': at(POST_STATUS, noReply),
    'final write fails': at(POST_STATUS, noReply, { skip: 1 }),
    'stored, reply lost': at(POST_STATUS, (random) => faults.stored(noReply(random))),
    'read fails': (stage, random) =>
      at(STATUS, serverError, { skip: random.between(0, 2) })(stage, random),
    'newer run holds it': meanwhile(MID_RUN, ({ pull, runId }, random) =>
      pull.repo.addStatus(pull.head, {
        state: random.pick(['pending', 'failure']),
        target_url: `${pull.repo.url}/actions/runs/${runId + 1}`,
      }),
    ),
  },
  GraphQL: each({ FORBIDDEN: 'FORBIDDEN', RATE_LIMITED: 'RATE_LIMITED' }, (type) =>
    at('*', () => faults.graphqlError(type), { when: ({ route }) => route.startsWith('GraphQL') }),
  ),
  manifest: {
    missing: withManifest('.github/none.yml'),
    'a directory': withManifest('.github'),
    'over 1 MB': withManifest(HUGE_MANIFEST),
  },
  'any call': {
    '5xx': anywhere(serverError),
    HTML: anywhere((random) => faults.html(random.pick([200, 503]))),
    'cut JSON': anywhere(faults.cutJson),
    reset: anywhere(faults.reset),
    drop: anywhere(faults.drop),
    hang: anywhere(faults.hang),
  },
  git: each(
    { '5xx': serverError, reset: faults.reset, hang: faults.hang },
    (fault) => (stage, random) => at('git', fault, { skip: random.between(0, 4) })(stage, random),
  ),
};
