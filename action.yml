name: Rollcall
description: Runs a panel of reviewers on a pull request, and never mistakes silence for approval.
branding:
  icon: check-square
  color: green

inputs:
  github-token:
    description: 'Needs `contents: read`, `pull-requests: write` and `statuses: write`.'
    default: ${{ github.token }}
  pr:
    description: 'The pull request on `workflow_dispatch`: a number, `#12` or its address.'
  panel:
    description: Asks for a panel. It can only raise the manifest's choice.
  label:
    description: A pull request with this label is reviewed, and again on each push.
    default: review
  auto:
    description: Reviews every pull request that is not a draft.
    default: 'false'
  manifest:
    description: The manifest's path in the base branch.
    default: .github/rollcall.yml
  extends:
    description: "An organisation's manifest, as `owner/repo[/path][@ref]`."
  status-context:
    description: The name of the commit status, to require in branch protection.
    default: rollcall
  reports:
    description: The folder that `sarif` paths are relative to. By default, the workspace.
  reports-artifact:
    description: "The artifact with linters' reports for this head. A name that ends in `-` gets the head's SHA. Needs `actions: read`."
  post:
    description: With `false`, writes the record and makes no write to GitHub.
    default: 'true'
  resume:
    description: A folder with earlier `record.json` files to start from.
  shard:
    description: 'Runs only a share of the seats, such as `2/4`. Implies `post: false`.'
  draft:
    description: 'Posts the review that a `post: false` run left in this folder.'
  stage:
    description: Across several jobs, `triage` authorises and sets `pending`, and `settle` turns a leftover `pending` into `error`.
  head:
    description: The commit that `triage` pinned.

outputs:
  verdict:
    description: '`pass`, `fail`, `incomplete`, or `skipped` when the event asked for no review.'
  panel:
    description: The panel that sat.
  record:
    description: The path of `record.json` on this runner. The reports lie beside it.
  review-url:
    description: The address of the summary review.
  could-not-answer:
    description: How many seats could not answer.
  cost-usd:
    description: What the run cost, in dollars. Empty when unknown.
  pr:
    description: The number of the pull request.
  head:
    description: The commit that was, or is to be, reviewed.
  work:
    description: What `triage` leaves to do, which is `review`, `dismiss`, `reply`, `ask` or nothing.
  agents:
    description: After `triage`, the npm packages of the panel's agent CLIs.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
