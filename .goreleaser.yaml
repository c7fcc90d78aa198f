version: 2
project_name: roshambo

before:
  hooks:
    - go run ./internal/tools/extras .extras {{ .Version }}

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X roshambo/internal/cli.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs/*.md
      - docs/pictures/*.svg
      - docs/pictures/*.png
      - { src: .extras/THIRD-PARTY-NOTICES.txt, strip_parent: true }
      - { src: .extras/man/*, dst: man }
      - { src: .extras/completions/*, dst: completions }

nfpms:
  - formats: [deb]
    section: misc # Debian keeps its section of games for /usr/games, which is not on root's PATH
    maintainer: The roshambo project
    description: |-
      Rock-Paper-Scissors for points, full screen in a terminal
      It has a ladder of rivals, an endless tower, a daily challenge, and a league
      over SSH and in browsers, with duels, cups and seasons. The same players also
      play Quabble, a word game, and Dungeon, a timed maze.
    deb:
      lintian_overrides:
        - statically-linked-binary # it is pure Go
        - spelling-error-in-binary # these are in Quabble's list of words
    contents:
      - { src: .extras/debian/*.1.gz, dst: /usr/share/man/man1/ }
      - { src: .extras/debian/changelog*.gz, dst: /usr/share/doc/roshambo/ }
      - { src: .extras/completions/roshambo.bash, dst: /usr/share/bash-completion/completions/roshambo }
      - { src: .extras/completions/_roshambo, dst: /usr/share/zsh/vendor-completions/_roshambo }
      - { src: .extras/completions/roshambo.fish, dst: /usr/share/fish/vendor_completions.d/roshambo.fish }
      - { src: .extras/THIRD-PARTY-NOTICES.txt, dst: /usr/share/doc/roshambo/THIRD-PARTY-NOTICES.txt }
      - { src: README.md, dst: /usr/share/doc/roshambo/README.md }
      - { src: docs/*.md, dst: /usr/share/doc/roshambo/docs/ }
      - { src: docs/pictures/*.svg, dst: /usr/share/doc/roshambo/docs/pictures/ }
      - { src: docs/pictures/*.png, dst: /usr/share/doc/roshambo/docs/pictures/ }

changelog:
  disable: true

# There is nowhere to publish to.
release:
  disable: true
