rules:
  secrets-outside-env:
    # A reusable workflow is handed its secrets by the caller, and cannot choose where they are kept.
    ignore: [review.yml]
  unpinned-uses:
    config:
      policies:
        # The caller that `rollcall init` writes follows the major tag.
        'OWNER/rollcall/*': ref-pin
        '*': hash-pin
