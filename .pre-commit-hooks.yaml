- id: dozo-validate
  name: dozo validate
  description: Lint puzzle levels.
  entry: dozo validate --force-exclude --
  language: node
  files: (?i)(^|/)levels/.*\.txt$|\.(sok|xsb|slc)$
- id: dozo-fmt
  name: dozo fmt
  description: Rewrite puzzle levels in their clean form.
  entry: dozo fmt --force-exclude --
  language: node
  files: (?i)(^|/)levels/.*\.txt$|\.(sok|xsb)$
# It always runs, since pre-commit does not count a deleted file as changed.
- id: dozo-replay
  name: dozo replay
  description: Play move scripts, and check what they expect.
  entry: dozo-replay-hook
  language: node
  always_run: true
  pass_filenames: false
