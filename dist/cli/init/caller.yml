name: Rollcall

on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, labeled, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pr: { description: Pull request number, required: true }
  merge_group:

# Add no `concurrency` here: any comment would then cancel or displace a review.
permissions: { contents: read, pull-requests: write, statuses: write }

jobs:
  review:
    uses: OWNER/rollcall/.github/workflows/review.yml@v1
    with:
      pr: ${{ inputs.pr }}
      # With false, a review needs the label "review" or the comment /review.
      auto: true
    # One key is enough.
    secrets:
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
