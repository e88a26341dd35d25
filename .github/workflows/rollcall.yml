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
    uses: ./.github/workflows/review.yml
    with:
      pr: ${{ inputs.pr }}
      auto: true
    secrets:
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
