# Publishing the release vX.Y.Z moves the tag vX, which callers follow, to its commit.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency:
  group: release

jobs:
  check:
    name: Check the version and the bundle
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    outputs:
      major: ${{ steps.version.outputs.major }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that dist/ is fresh
        run: |
          npm ci --no-audit --no-fund
          node .ci/bundle.js "$RUNNER_TEMP/dist"
          diff --recursive --brief dist "$RUNNER_TEMP/dist"
      - name: Check the version
        id: version
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          fail() { echo "::error::$1"; exit 1; }
          [[ $TAG =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]] || fail "The tag must look like v1.2.3."
          major=${BASH_REMATCH[1]}
          [[ $TAG == "v$(node -p 'require("./package.json").version')" ]] || fail "package.json is not at $TAG."
          [[ $TAG == "v$(node dist/cli.js --version)" ]] || fail "src/domain/version.ts is not at $TAG."
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -Ex 'v[0-9.]+' | tail -n 1)
          [[ $TAG == "$newest" ]] || fail "$newest is newer, so $major stays where it is."
          echo "major=$major" >> "$GITHUB_OUTPUT"

  # Apart from the build, so that no dependency's code runs beside a token that can write.
  tag:
    name: Move the major tag
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # to move the tag
    steps:
      - name: Move it, or make it
        env:
          GH_TOKEN: ${{ github.token }}
          MAJOR: ${{ needs.check.outputs.major }}
        run: |
          git="repos/$GITHUB_REPOSITORY/git"
          if gh api --silent "$git/ref/tags/$MAJOR"; then
            gh api --silent --method PATCH "$git/refs/tags/$MAJOR" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --silent "$git/refs" -f ref="refs/tags/$MAJOR" -f sha="$GITHUB_SHA"
          fi
