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
    description: 'The pull request on `workflow_dispatch`: a number, `#12` or its address. Other events name their own.'
  panel:
    description: Asks for a panel. It can only raise the manifest's choice.
  label:
    description: A pull request with this label is reviewed, and again on each push.
    default: review
  auto:
    description: Reviews every pull request that is no draft, labelled or not.
    default: 'false'
  manifest:
    description: The manifest's path in the base branch.
    default: .github/rollcall.yml
  extends:
    description: "An organisation's manifest, as `owner/repo[/path][@ref]`, laid under the repository's. A private one needs the App identity."
  status-context:
    description: The name of the commit status, to require in branch protection.
    default: rollcall
  reports:
    description: The folder that `sarif` paths are relative to. By default, the workspace.
  reports-artifact:
    description: "The artifact to read a report from when `reports` lacks it. A run of the reviewed head must have uploaded it; a name that ends in `-` gets that head's SHA. Needs `actions: read`."
  post:
    description: With `false`, writes the record and makes no write to GitHub.
    default: 'true'
  resume:
    description: A folder that is searched for earlier `record.json` files to start from.
  shard:
    description: 'Runs only a share of the seats, such as `2/4`. Implies `post: false`.'
  draft:
    description: 'A folder with the record of a `post: false` run. That review is posted, and no reviewer is asked.'
  stage:
    description: For a workflow of several jobs. `triage` authorises, sets `pending` and says what work is left; `settle` turns this run's leftover `pending` into `error`.
  head:
    description: The commit that `triage` gave as `head`, so that every later job reads the same one.

outputs:
  verdict:
    description: '`pass`, `fail`, `incomplete`, or `skipped` when the event asked for no review.'
  panel:
    description: The panel that sat.
  record:
    description: The path of `record.json`. `summary.md`, `findings.sarif` and `report.html` lie beside it.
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
    description: After `triage`, what is left to do. `review`, `dismiss`, `reply`, `ask`, or empty for nothing.
  agents:
    description: After `triage`, the pinned npm packages of the agent CLIs that the panel needs.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
