paths:
  .github/workflows/review.yml:
    ignore:
      # GitHub has these two; actionlint does not know them yet.
      - '^property "workflow_(repository|sha)" is not defined in object type \{check_run_id'
