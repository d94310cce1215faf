- id: dozo-validate
  name: dozo validate
  description: Lint puzzle levels.
  entry: dozo validate
  language: node
  files: (?i)(^|/)levels/.*\.txt$
- id: dozo-fmt
  name: dozo fmt
  description: Rewrite puzzle levels in their clean form.
  entry: dozo fmt
  language: node
  files: (?i)(^|/)levels/.*\.txt$
- id: dozo-replay
  name: dozo replay
  description: Play move scripts, and check what they expect.
  entry: dozo replay
  language: node
  files: (?i)\.moves$
