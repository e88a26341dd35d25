# yaml-language-server: $schema=../dist/schemas/manifest.schema.json
version: 1

# CI checks that dist/ is what src/ builds.
ignore: ['dist/**']

# The code that decides the gate, and the workflow that holds its secrets.
escalate:
  - to: deep
    touches: [src/record/**, src/pipeline/gate.ts, .github/workflows/review.yml]
