rules:
  secrets-outside-env:
    # A reusable workflow is handed its secrets by the caller, and cannot choose where they are kept.
    ignore: [review.yml]
  dangerous-triggers:
    # It follows a fork's run with the base's secrets, and runs none of the fork's code.
    ignore: [rollcall-forks.yml]
  unpinned-uses:
    config:
      policies:
        # The caller that `rollcall init` writes follows the major tag.
        'OWNER/rollcall/*': ref-pin
        '*': hash-pin
