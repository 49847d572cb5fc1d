# `verbose`, because pre-commit hides what a passing hook says: advice, and "not reviewed".
- id: review
  name: review
  description: Reviews the staged change with a local model.
  entry: review hook pre-commit
  language: node
  stages: [pre-commit]
  pass_filenames: false
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: review-push
  name: review
  description: Reviews the commits that a push sends, with a local model.
  entry: review hook pre-push
  language: node
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0
