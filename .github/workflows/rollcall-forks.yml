# Forks and Dependabot get no secrets in their own runs, so this follows each with the repository's.
# It runs none of their code. `forks` in the manifest says whose heads are reviewed unasked.
# Keep its inputs the same as in .github/workflows/rollcall.yml.
name: Rollcall for forks and Dependabot
on:
  workflow_run:
    workflows:
      - Rollcall
    types:
      - completed
permissions:
  contents: read
  pull-requests: write
  statuses: write
jobs:
  review:
    uses: ./.github/workflows/review.yml
    with:
      auto: true
    secrets:
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
