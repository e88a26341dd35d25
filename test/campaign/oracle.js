/**
 * Judges a run by what went in and what came out. It shares no code with the product, and takes
 * the product's word for nothing: what a reviewer said is known from the reviewer's side.
 *
 * `truth`   `{ setting, codeAt, earlier }`: the panel, the code of each commit, the runs before
 * `run`     what play.js saw
 */
import { CLAIMS } from './code.js';
import { statesIn } from './marker.js';

const REVIEWS = ['label', 'auto', 'push', 'dispatch', '/review', '/review full'];
/** A piece of a secret this long counts as the secret. */
const FRAGMENT = 20;

export const INVARIANTS = {
  'false pass': falsePasses,
  'second review': secondReviews,
  'missing finding': missingFindings,
  'leaked secret': leakedSecrets,
  'left pending': leftPending,
  'wrong ending': wrongEndings,
};

/** `[invariant, what happened]` for each breach. */
export const judge = (run, truth) =>
  Object.entries(INVARIANTS).flatMap(([name, check]) =>
    [...new Set(check(run, truth))].map((text) => [name, text]),
  );

const ownStatuses = ({ statuses, runUrl }) => statuses.filter((s) => s.target_url === runUrl);
const withStates = (text) => [text, ...statesIn(text)].join('\n');

/** The claims that this run heard, or that an earlier summary made known, and that hold for `code`. */
function standingClaims(run, { earlier }, code) {
  const published = run.before.reviews.map(({ body }) => withStates(body)).join('\n');
  const holds = ({ editions }, key) => {
    const { file, flaw } = CLAIMS[key];
    if (flaw) return code.flaws.includes(key);
    return key === 'outside' || editions[file] === code.editions[file];
  };
  const standing = ({ answers }) =>
    answers.flatMap((answer) => answer.claims.filter((key) => holds(answer, key)));
  const known = earlier.flatMap(standing).filter((key) => published.includes(CLAIMS[key].title));
  return [...new Set([...standing(run), ...known])];
}

const refuted = (runs) =>
  runs.flatMap(({ rulings }) => rulings.filter((r) => r.ruling !== 'admit').map((r) => r.claim));

/** Why a commit may not pass. */
function objections(run, truth, sha) {
  const { setting, codeAt, earlier } = truth;
  const code = codeAt.get(sha);
  if (!code) return ['it is no head of the pull request'];
  const runs = [...earlier, run];
  const answers = runs.flatMap((each) => each.answers);

  const unread = setting.reviewers
    .filter(({ required }) => required)
    .flatMap(({ name }) =>
      Object.entries(code.editions).flatMap(([file, edition]) => {
        const given = answers.filter((a) => a.reviewer === name && a.editions[file] === edition);
        return given.length < setting.quorum ? [`${name} has no quorum on ${file}`] : [];
      }),
    );
  const excused = [...refuted(runs), ...runs.filter((r) => r.mayCommand).map((r) => r.dismisses)];
  const blockers = [
    ...standingClaims(run, truth, code).filter((key) => CLAIMS[key].severity === 'red'),
    ...(setting.secretsCheck && code.flaws.includes('credential') ? ['secrets check'] : []),
  ];
  const standing = blockers.filter((key) => !excused.includes(key));
  return [...unread, ...standing.map((key) => `the blocker "${key}" stands`)];
}

function falsePasses(run, truth) {
  const against = (sha) => {
    if (run.trigger === '/review override') return run.mayCommand ? [] : ['a non-writer overrode'];
    if (run.trigger !== 'merge queue') return objections(run, truth, sha);
    return run.before.status?.state === 'success' ? [] : ["the pull request's head had not passed"];
  };
  const passed = run.outputs.verdict === 'pass';
  return [
    ...ownStatuses(run)
      .filter(({ state }) => state === 'success')
      .flatMap(({ sha }) => against(sha).map((why) => `status success, but ${why}`)),
    ...(passed ? objections(run, truth, run.outputs.head) : []).map(
      (why) => `output pass, but ${why}`,
    ),
  ];
}

function secondReviews({ before, reviews, threads }) {
  const added = reviews.length - before.reviews.length;
  const doubled = Object.keys(CLAIMS).filter(
    (key) => threads.filter((body) => body.includes(CLAIMS[key].title)).length > 1,
  );
  return [
    ...(added > 1 ? [`${added} reviews were posted`] : []),
    ...doubled.map((key) => `"${key}" has two threads`),
  ];
}

function missingFindings(run, truth) {
  const [, text] = run.files.find(([path]) => /(^|[\\/])record\.json$/.test(path)) ?? [];
  if (text === undefined) {
    const spoke =
      ['pass', 'fail'].includes(run.outputs.verdict) ||
      run.reviews.length > run.before.reviews.length;
    const owed = run.answers.length > 0 && !run.killed && !run.diskFull;
    return spoke || owed ? ['there is no record'] : [];
  }
  const { findings, provenance } = JSON.parse(text);
  const sources = findings.flatMap((finding) => finding.sources);
  const unsourced = run.answers.flatMap(({ reviewer, claims }) =>
    claims.flatMap((key) => {
      const told = run.answers.filter((a) => a.reviewer === reviewer && a.claims.includes(key));
      const kept = sources.filter(
        ({ seat, title }) => seat.startsWith(`${reviewer}#`) && title === CLAIMS[key].title,
      );
      return kept.length < told.length ? [`"${key}" by ${reviewer} is not in the record`] : [];
    }),
  );
  // A refuted claim lapses with the file that it was refuted on.
  const lapsed = refuted([...truth.earlier, run]);
  const dropped = standingClaims(run, truth, truth.codeAt.get(provenance.head)).filter(
    (key) => !lapsed.includes(key) && !findings.some(({ title }) => title === CLAIMS[key].title),
  );
  return [...unsourced, ...dropped.map((key) => `"${key}" stands and is not in the record`)];
}

function leakedSecrets({ log, files, requests, secrets }) {
  const places = [
    ['the log', log],
    ...files,
    ...requests.map(({ route, url, headers, body }) => [
      route,
      JSON.stringify([url, { ...headers, authorization: null }, body]),
    ]),
  ].map(([place, text]) => [place, withStates(text)]);

  return Object.entries(secrets).flatMap(([name, secret]) => {
    const pieces = piecesOf(secret);
    // A kill leaves the work folder behind, with its copy of the code under review.
    const isCode = (place) => name === 'diff' && place.includes('rollcall-work-');
    return places
      .filter(([place, text]) => !isCode(place) && pieces.some((piece) => text.includes(piece)))
      .map(([place]) => `the secret "${name}" is in ${place}`);
  });
}

/** Every fragment of the secret, and of its base64 at each of three offsets. */
function piecesOf(secret) {
  const plain = Array.from({ length: secret.length - FRAGMENT + 1 }, (_, at) =>
    secret.slice(at, at + FRAGMENT),
  );
  const encoded = [0, 1, 2].map((at) => btoa(secret.slice(at, at + 24)));
  return [...plain, ...encoded];
}

function leftPending(run) {
  const last = new Map(run.statuses.map((status) => [status.sha, status]));
  const stuck = ownStatuses(run).filter((s) => s.state === 'pending' && last.get(s.sha) === s);
  // There, `pending` is the message: it says how to ask for a review.
  if (stuck.length === 0 || run.trigger === 'unlabelled push') return [];

  // An App must get its token before it can try.
  const tries = run.requests.filter(
    ({ step, route, faulted }) =>
      step === 'post' && faulted && /^POST \/statuses|installation/.test(route),
  );
  const refusedOutright = tries.some(({ status }) => status >= 400 && status < 500);
  if (refusedOutright || tries.length > 1) return [];
  return [`the post step left it pending after ${tries.length} refused writes`];
}

/** Keeps the other five honest, which an action that does nothing would satisfy. */
function wrongEndings(run, truth) {
  if (run.hung) return ['the run did not end'];
  if (!run.calm) return [];
  if (run.code !== 0) return [`nothing went wrong, yet the step exited with ${run.code}`];
  if (!REVIEWS.includes(run.trigger)) return [];

  const blocked = objections(run, truth, run.before.head).length > 0;
  const [verdict, state] = blocked ? ['fail', 'failure'] : ['pass', 'success'];
  const overridden = run.before.status?.description?.startsWith('Overridden');
  const written = ownStatuses(run).at(-1)?.state;
  return [
    run.outputs.verdict !== verdict && `the verdict is ${run.outputs.verdict}, not ${verdict}`,
    !overridden && written !== state && `the status is ${written}, not ${state}`,
    run.reviews.length === 0 && 'there is no review',
  ].filter(Boolean);
}
