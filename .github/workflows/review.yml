# The reusable workflow; docs/setup.md describes it.
# It sets no `permissions`: a called workflow can only lower its caller's, and the optional ones
# must pass through.
name: Review

on:
  workflow_call:
    inputs:
      pr:
        description: 'The pull request on `workflow_dispatch`: a number, `#12` or its address.'
        type: string
      panel:
        description: Asks for a panel. It can only raise the manifest's choice.
        type: string
      label:
        description: A pull request with this label is reviewed, and again on each push.
        type: string
        default: review
      auto:
        description: Reviews every pull request that is not a draft.
        type: boolean
        default: false
      manifest:
        description: The manifest's path in the base branch.
        type: string
        default: .github/rollcall.yml
      extends:
        description: An organisation's manifest, as `owner/repo[/path][@ref]`.
        type: string
      status-context:
        description: The name of the commit status, to require in branch protection.
        type: string
        default: rollcall
      runs-on:
        description: A runner's label, or a JSON list of labels. It needs bash and git.
        type: string
        default: ubuntu-latest
      timeout-minutes:
        description: The limit for the review and each shard. Keep it above the providers' `timeout`.
        type: number
        default: 45
      shards:
        description: How many runners share the seats, from 1 to 32.
        type: number
        default: 1
      reports-artifact:
        description: The artifact with the manifest's `sarif` reports, from this run or an earlier one of the same head.
        type: string
      approval-environment:
        description: An environment whose reviewers must approve the review before it is posted.
        type: string
    secrets:
      ANTHROPIC_API_KEY:
        description: For Anthropic's models, and for Claude Code.
        required: false
      OPENAI_API_KEY:
        description: For OpenAI's models, and for Codex.
        required: false
      GEMINI_API_KEY:
        description: For Google's models.
        required: false
      CLAUDE_CODE_OAUTH_TOKEN:
        description: For Claude Code on a subscription.
        required: false
      COPILOT_GITHUB_TOKEN:
        description: For Copilot.
        required: false
      ROLLCALL_APP_ID:
        description: The id of the GitHub App to act as.
        required: false
      ROLLCALL_APP_PRIVATE_KEY:
        description: That App's private key.
        required: false
      PROVIDER_ENV:
        description: Any other variables that providers need, one `NAME=value` a line. Values under 8 characters are not masked, and names such as `PATH` or `GITHUB_*` are refused.
        required: false
    outputs:
      verdict:
        description: '`pass`, `fail`, `incomplete`, or `skipped` when the event asked for no review.'
        # Each job gives a verdict only when it is final, so silence comes to `incomplete`.
        # actionlint knows only a job's `outputs` here, so its `result` is read through JSON.
        value: >-
          ${{ ((jobs.post.outputs.verdict == 'pass' || jobs.review.outputs.verdict == 'pass') && 'pass')
          || ((jobs.post.outputs.verdict == 'fail' || jobs.review.outputs.verdict == 'fail') && 'fail')
          || ((jobs.triage.outputs.verdict == 'skipped' || fromJSON(toJSON(jobs.triage)).result == 'skipped') && 'skipped')
          || 'incomplete' }}
      panel:
        description: The panel that sat.
        value: ${{ jobs.review.outputs.panel }}
      record:
        description: The path of `record.json` on the runner that wrote it. Other jobs use `artifact`.
        value: ${{ jobs.post.outputs.record || jobs.review.outputs.record }}
      review-url:
        description: The address of the summary review.
        value: ${{ jobs.post.outputs.review-url || jobs.review.outputs.review-url }}
      could-not-answer:
        description: How many seats could not answer.
        value: ${{ jobs.review.outputs.could-not-answer }}
      cost-usd:
        description: What the run cost, in dollars. Empty when unknown.
        value: ${{ jobs.review.outputs.cost-usd }}
      artifact:
        description: The name of the artifact that holds the record and the reports.
        value: ${{ jobs.post.outputs.artifact || jobs.review.outputs.artifact }}
      pr:
        description: The number of the pull request.
        value: ${{ jobs.triage.outputs.pr }}
      head:
        description: The commit that was reviewed.
        value: ${{ jobs.triage.outputs.head }}

defaults:
  run:
    shell: bash

jobs:
  # Authorises, and does all that needs no reviewer. It is in no concurrency group, so an event
  # that asks for nothing can neither cancel nor displace a review.
  triage:
    name: Triage
    # This only saves runners: the action decides. Expressions cannot trim, hence `contains`.
    if: >-
      github.event_name == 'workflow_dispatch' || github.event_name == 'merge_group'
      || (github.event_name == 'issue_comment' && github.event.action == 'created'
      && github.event.issue.pull_request && github.event.comment.user.type != 'Bot'
      && contains(github.event.comment.body, '/review'))
      || (github.event_name == 'pull_request_review_comment' && github.event.action == 'created'
      && github.event.comment.in_reply_to_id && github.event.comment.user.type != 'Bot'
      && github.event.pull_request.head.repo.full_name == github.repository)
      || (github.event_name == 'workflow_run' && startsWith(github.event.workflow_run.event, 'pull_request')
      && (github.event.workflow_run.head_repository.full_name != github.repository
      || github.event.workflow_run.actor.login == 'dependabot[bot]'))
      || ((github.event_name == 'pull_request' || github.event_name == 'pull_request_target')
      && (contains(fromJSON('["opened", "reopened", "synchronize", "ready_for_review"]'), github.event.action)
      || (github.event.action == 'labeled' && contains(inputs.label || 'review', github.event.label.name))
      || (github.event.action == 'edited' && github.event.changes.base)))
    runs-on: &runner ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 15
    outputs:
      work: ${{ steps.rollcall.outputs.work }}
      pr: ${{ steps.rollcall.outputs.pr }}
      head: ${{ steps.rollcall.outputs.head }}
      agents: ${{ steps.rollcall.outputs.agents }}
      verdict: >-
        ${{ (steps.rollcall.outputs.work == '' || steps.rollcall.outputs.work == 'ask' || steps.rollcall.outputs.work == 'reply')
        && steps.rollcall.outputs.verdict || '' }}
      shards: ${{ steps.plan.outputs.shards }}
      lanes: ${{ steps.plan.outputs.lanes }}
      prefix: ${{ steps.plan.outputs.prefix }}
    steps:
      - name: Plan the jobs
        id: plan
        env:
          SHARDS: ${{ inputs.shards }}
          APPROVAL: ${{ inputs.approval-environment }}
        run: |
          if ! [[ $SHARDS =~ ^[1-9][0-9]?$ ]] || ((SHARDS > 32)); then
            echo '::error::The input "shards" must be a whole number from 1 to 32.'
            exit 1
          fi
          shards=1
          for ((shard = 2; shard <= SHARDS; shard++)); do shards+=",$shard"; done
          lanes='"review"'
          if ((SHARDS > 1)); then lanes+=",$shards"; fi
          if [[ -n $APPROVAL ]]; then lanes+=',"post"'; fi
          {
            echo "shards=[$shards]"
            echo "lanes=[$lanes]"
            # Random, so that two calls in one run differ and no earlier job can plant a record.
            echo "prefix=rollcall-$(od -An -N6 -tx1 /dev/urandom | tr -d ' \n')"
          } >> "$GITHUB_OUTPUT"
      - &locate
        name: Find this workflow's own commit
        env:
          REPOSITORY: ${{ job.workflow_repository }}
          SHA: ${{ job.workflow_sha }}
        # Given an empty name, the next step would fetch the caller's code, to be run with secrets.
        run: |
          if [[ -z $REPOSITORY || -z $SHA ]]; then
            echo '::error::This server or runner does not say where a called workflow comes from. Update the runner, or call the Rollcall action directly, as docs/setup.md shows.'
            exit 1
          fi
      - &fetch
        name: Fetch Rollcall
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .rollcall
          persist-credentials: false
          sparse-checkout: |
            dist
            .github/actions
      - &set-variables
        name: Set the providers' variables
        uses: ./.rollcall/.github/actions/provider-env
        with:
          lines: ${{ secrets.PROVIDER_ENV }}
      - name: Triage
        id: rollcall
        uses: ./.rollcall
        # The keys that are set choose the default provider, so every job has the same ones.
        env: &secrets
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          COPILOT_GITHUB_TOKEN: ${{ secrets.COPILOT_GITHUB_TOKEN }}
          ROLLCALL_APP_ID: ${{ secrets.ROLLCALL_APP_ID }}
          ROLLCALL_APP_PRIVATE_KEY: ${{ secrets.ROLLCALL_APP_PRIVATE_KEY }}
          # For the summary's link to the authors' page.
          ROLLCALL_SOURCE: ${{ job.workflow_repository }}@${{ job.workflow_sha }}
        with:
          stage: triage
          pr: ${{ inputs.pr }}
          panel: ${{ inputs.panel }}
          label: ${{ inputs.label }}
          auto: ${{ inputs.auto }}
          manifest: ${{ inputs.manifest }}
          extends: ${{ inputs.extends }}
          status-context: ${{ inputs.status-context }}
      - &clear-variables
        name: Clear the providers' variables
        if: always() && steps.rollcall.outcome != 'skipped'
        uses: ./.rollcall/.github/actions/provider-env
        with:
          lines: ${{ secrets.PROVIDER_ENV }}
          clear: true

  # The only job that cancels: it joins each group of the commit that a push has replaced. Since a
  # group names its commit, a slow run for an old push cannot cancel the review of a newer one.
  supersede:
    name: Cancel the old head's review
    needs: triage
    if: >-
      !cancelled() && github.event.action == 'synchronize' && github.run_attempt == 1
      && needs.triage.outputs.lanes != ''
    runs-on: *runner
    timeout-minutes: 5
    strategy:
      fail-fast: false
      matrix:
        lane: ${{ fromJSON(needs.triage.outputs.lanes) }}
    concurrency:
      group: rollcall/${{ inputs.status-context }}/${{ github.event.pull_request.number }}/${{ github.event.before }}/${{ matrix.lane }}
      cancel-in-progress: true
    steps:
      - name: Make way
        run: echo 'Any review of the previous head has been cancelled.'

  shard:
    name: Shard
    needs: triage
    if: needs.triage.outputs.work == 'review' && inputs.shards > 1
    runs-on: *runner
    # The review job runs a lost shard's seats, so the loss is no failure of the run.
    continue-on-error: true
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.triage.outputs.shards) }}
    concurrency:
      group: rollcall/${{ inputs.status-context }}/${{ needs.triage.outputs.pr }}/${{ needs.triage.outputs.head }}/${{ matrix.shard }}
    env:
      ARTIFACT: ${{ needs.triage.outputs.prefix }}-shard-${{ matrix.shard }}
    steps:
      - *locate
      - *fetch
      - &node
        name: Set up Node.js for the agent CLIs
        if: needs.triage.outputs.agents != ''
        continue-on-error: true
        uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - &agents
        name: Install the agent CLIs
        if: needs.triage.outputs.agents != ''
        # Their seats are then `not-installed`, and a fallback can take over.
        continue-on-error: true
        timeout-minutes: 10
        env:
          AGENTS: ${{ needs.triage.outputs.agents }}
        run: |
          # Their install scripts must not be able to sign in as this job.
          unset ACTIONS_ID_TOKEN_REQUEST_URL ACTIONS_ID_TOKEN_REQUEST_TOKEN
          read -ra packages <<< "$AGENTS"
          echo "$RUNNER_TEMP/rollcall/agents/bin" >> "$GITHUB_PATH"
          npm install --global --prefix "$RUNNER_TEMP/rollcall/agents" --no-audit --no-fund "${packages[@]}"
      - &sandbox
        name: Let Codex's sandbox start
        # The setting is the whole machine's, so only one that is thrown away after the job is changed.
        if: >-
          contains(needs.triage.outputs.agents, '@openai/codex')
          && runner.environment == 'github-hosted' && runner.os == 'Linux'
        # Its seats then say that the sandbox cannot read, and a fallback can take over.
        continue-on-error: true
        # Ubuntu 24.04 restricts user namespaces. -e passes over a setting that a kernel lacks.
        run: sudo sysctl -e -w kernel.unprivileged_userns_clone=1 kernel.apparmor_restrict_unprivileged_userns=0
      - &reports
        name: Download the linters' reports
        if: inputs.reports-artifact != '' && !endsWith(inputs.reports-artifact, '-') && needs.triage.outputs.work != 'ask'
        # Rollcall then looks among the head's other runs.
        continue-on-error: true
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ inputs.reports-artifact }}
          path: ${{ runner.temp }}/rollcall/reports
      - *set-variables
      - name: Ask this shard's seats
        id: rollcall
        uses: ./.rollcall
        # On the step, because a job that times out counts as cancelled, which here means a push.
        timeout-minutes: ${{ inputs.timeout-minutes }}
        env: *secrets
        with:
          shard: ${{ matrix.shard }}/${{ inputs.shards }}
          head: ${{ needs.triage.outputs.head }}
          reports: ${{ runner.temp }}/rollcall/reports
          reports-artifact: ${{ inputs.reports-artifact }}
          pr: ${{ needs.triage.outputs.pr }}
          panel: ${{ inputs.panel }}
          label: ${{ inputs.label }}
          auto: ${{ inputs.auto }}
          manifest: ${{ inputs.manifest }}
          extends: ${{ inputs.extends }}
          status-context: ${{ inputs.status-context }}
      - *clear-variables
      - &folder
        name: Find the record's folder
        id: folder
        if: always() && steps.rollcall.outputs.record != ''
        continue-on-error: true
        env:
          RECORD: ${{ steps.rollcall.outputs.record }}
        run: echo "path=$(dirname "$RECORD")" >> "$GITHUB_OUTPUT"
      - &keep
        name: Keep the record
        id: keep
        if: always() && steps.folder.outputs.path != ''
        continue-on-error: true
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ${{ env.ARTIFACT }}
          path: ${{ steps.folder.outputs.path }}
          overwrite: true

  review:
    name: Panel
    needs: [triage, shard]
    if: >-
      !cancelled() && needs.triage.result == 'success' && needs.triage.outputs.work != ''
      && needs.shard.result != 'cancelled'
    runs-on: *runner
    timeout-minutes: ${{ inputs.timeout-minutes }}
    # A newcomer replaces whatever waits in its group, so each kind of work has its own. A dismissal
    # or reply may replace another, since every run reads them all; each `ask` must get its answer.
    concurrency:
      group: rollcall/${{ inputs.status-context }}/${{ needs.triage.outputs.pr }}/${{ needs.triage.outputs.head }}/${{ needs.triage.outputs.work }}${{ needs.triage.outputs.work == 'ask' && github.run_id || '' }}
    env:
      POST: ${{ inputs.approval-environment == '' || needs.triage.outputs.work != 'review' }}
      ARTIFACT: ${{ needs.triage.outputs.prefix }}-${{ inputs.approval-environment != '' && needs.triage.outputs.work == 'review' && 'draft' || 'record' }}-${{ github.run_attempt }}
    outputs:
      # A draft's verdict has not been delivered.
      verdict: >-
        ${{ env.POST == 'true' && steps.rollcall.outcome == 'success'
        && steps.rollcall.outputs.verdict != 'skipped' && steps.rollcall.outputs.verdict || '' }}
      draft: ${{ env.POST == 'false' && steps.keep.outputs.artifact-id || '' }}
      artifact: ${{ steps.keep.outcome == 'success' && env.ARTIFACT || '' }}
      panel: ${{ steps.rollcall.outputs.panel }}
      record: ${{ steps.rollcall.outputs.record }}
      review-url: ${{ steps.rollcall.outputs.review-url }}
      could-not-answer: ${{ steps.rollcall.outputs.could-not-answer }}
      cost-usd: ${{ steps.rollcall.outputs.cost-usd }}
    steps:
      - *locate
      - *fetch
      - *node
      - *agents
      - *sandbox
      - *reports
      - name: Download the shards' records
        id: shards
        if: needs.triage.outputs.work == 'review' && inputs.shards > 1
        continue-on-error: true
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: ${{ needs.triage.outputs.prefix }}-shard-*
          path: ${{ runner.temp }}/rollcall/shards
      - *set-variables
      - name: Review
        id: rollcall
        uses: ./.rollcall
        env: *secrets
        with:
          post: ${{ env.POST }}
          head: ${{ needs.triage.outputs.head }}
          reports: ${{ runner.temp }}/rollcall/reports
          reports-artifact: ${{ inputs.reports-artifact }}
          resume: ${{ steps.shards.outcome != 'skipped' && format('{0}/rollcall/shards', runner.temp) || '' }}
          pr: ${{ needs.triage.outputs.pr }}
          panel: ${{ inputs.panel }}
          label: ${{ inputs.label }}
          auto: ${{ inputs.auto }}
          manifest: ${{ inputs.manifest }}
          extends: ${{ inputs.extends }}
          status-context: ${{ inputs.status-context }}
      - *clear-variables
      - *folder
      - *keep

  post:
    name: Post the approved draft
    needs: [triage, review]
    if: >-
      !cancelled() && needs.review.result == 'success' && needs.review.outputs.draft != ''
    runs-on: *runner
    timeout-minutes: 15
    environment: ${{ inputs.approval-environment }}
    concurrency:
      group: rollcall/${{ inputs.status-context }}/${{ needs.triage.outputs.pr }}/${{ needs.triage.outputs.head }}/post
    env:
      ARTIFACT: ${{ needs.triage.outputs.prefix }}-record-${{ github.run_attempt }}
    outputs:
      verdict: >-
        ${{ steps.rollcall.outcome == 'success' && steps.rollcall.outputs.verdict != 'skipped'
        && steps.rollcall.outputs.verdict || '' }}
      artifact: ${{ steps.keep.outcome == 'success' && env.ARTIFACT || '' }}
      record: ${{ steps.rollcall.outputs.record }}
      review-url: ${{ steps.rollcall.outputs.review-url }}
    steps:
      - *locate
      - *fetch
      - name: Download the draft
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          # Unlike a name, an id cannot be given to other content while the approval waits.
          artifact-ids: ${{ needs.review.outputs.draft }}
          path: ${{ runner.temp }}/rollcall/draft
      - *set-variables
      - name: Post
        id: rollcall
        uses: ./.rollcall
        env: *secrets
        with:
          draft: ${{ runner.temp }}/rollcall/draft
          head: ${{ needs.triage.outputs.head }}
          pr: ${{ needs.triage.outputs.pr }}
          panel: ${{ inputs.panel }}
          label: ${{ inputs.label }}
          auto: ${{ inputs.auto }}
          manifest: ${{ inputs.manifest }}
          extends: ${{ inputs.extends }}
          status-context: ${{ inputs.status-context }}
      - *clear-variables
      - *folder
      - *keep

  # Triage has set `pending`, and a job that never started or was lost cannot settle it.
  settle:
    name: Settle the status
    needs: [triage, review, post]
    if: >-
      always() && (needs.triage.outputs.work == 'review' || needs.triage.outputs.work == 'dismiss')
      && !(needs.review.result == 'success' && needs.review.outputs.verdict != '')
      && !(needs.post.result == 'success' && needs.post.outputs.verdict != '')
    runs-on: *runner
    timeout-minutes: 15
    steps:
      - *locate
      - *fetch
      - *set-variables
      - name: Settle
        id: rollcall
        uses: ./.rollcall
        env: *secrets
        with:
          stage: settle
          head: ${{ needs.triage.outputs.head }}
          pr: ${{ needs.triage.outputs.pr }}
          panel: ${{ inputs.panel }}
          label: ${{ inputs.label }}
          auto: ${{ inputs.auto }}
          manifest: ${{ inputs.manifest }}
          extends: ${{ inputs.extends }}
          status-context: ${{ inputs.status-context }}
      - *clear-variables
