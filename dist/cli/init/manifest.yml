# Who reviews, and what blocks a merge. This is laid over Rollcall's defaults, and is read from the
# base branch: an edit counts once it is merged. Try one with `rollcall explain --manifest FILE`.
version: 1

# offline (needs no key), quick, standard or deep.
default-panel: standard

# The least severity that fails the check: red, amber or never.
fail-on: red

# Files that no model reads, besides lock files and minified output.
# ignore: ['dist/**']

# Paths that deserve the strongest panel. This replaces the built-in rules.
# escalate: [{ to: deep, touches: ['auth/**'] }]

# No model, and so no key, for a bot's pull requests.
# authors: { 'dependabot[bot]': offline }

# Whose forks are reviewed without a maintainer's /review: never, returning or always.
# forks: returning

# A bound on one run.
# budget: { tokens: 2000000 }
