name: Provider variables
description: Sets the variables of the PROVIDER_ENV secret for the steps that follow. A part of review.yml.
inputs:
  lines:
    description: One `NAME=value` a line.
  clear:
    description: With `true`, empties those variables again.
    default: 'false'
runs:
  using: node24
  main: main.mjs
