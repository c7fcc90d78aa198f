version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocritic:
      disabled-checks:
        - mapKey # test tables have spaces in their keys on purpose
    gocognit:
      min-complexity: 30
  exclusions:
    presets:
      - std-error-handling # printing, and closing what was only read

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
