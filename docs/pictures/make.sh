#!/usr/bin/env bash
# Takes the README's pictures from the real game. It needs Go and tmux.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
terminal() { tmux -u -S "$work/socket" -f /dev/null "$@"; }
trap 'terminal kill-server; rm -rf "$work"' EXIT

go build -o "$work" . ./internal/tools/picture
cp players.txt "$work"
cat >"$work/progress.json" <<'JSON'
{"version":2,"players":{"Lisa Smith":{"name":"Lisa Smith","games":{
  "dungeon":{"v":1,"best":[1]}, "ladder":{"v":1,"stars":[3,2,0,0,0,0,0,0,0],"bouts":3}}}}}
JSON
terminal new -d -x 80 -y 24 \; set status off \; set -s escape-time 0

# play FLAG... starts the game anew.
play() {
  terminal respawn-pane -k "env -u NO_COLOR -u LC_ALL LANG=C.UTF-8 TERM=xterm-256color COLORTERM=truecolor '$work/roshambo' --dir '$work' --theme dark $*"
  reach 'Player Name' ''
}

# reach TEXT KEY... types keys and waits until the screen shows a text.
reach() {
  local text=$1
  shift
  terminal send-keys "$@"
  for _ in $(seq 100); do
    if terminal capture-pane -p | grep -qF -- "$text"; then return; fi
    sleep 0.05
  done
  echo "the screen never showed: $text" >&2
  exit 1
}

# press KEY... types keys at a person's pace, as faster ones count as a held key.
press() { for key; do terminal send-keys "$key" && sleep 0.25; done; }

screen() { terminal capture-pane -e -p -N; }
picture() { screen | "$work/picture" >"docs/pictures/$1.svg"; }

# film FRAMES KEY types a key, and adds the screen to the film ten times a second.
film() {
  terminal send-keys "$2"
  for _ in $(seq "$1"); do sleep 0.09 && printf '\f' && screen; done
}

play --seed 7 --opponent oracle
{
  screen
  film 12 ''
  film 12 Enter
  film 10 Enter
  for hand in r r r s; do film 22 "$hand"; done
} | "$work/picture" >docs/pictures/rounds.svg

play
reach 'Squawk' g Tab Enter
reach 'sealed' Enter
press r r p p s s r p
picture ladder

play
reach 'one attempt' Tab Tab Enter
picture daily

play --seed 7
reach 'quabs' Tab Tab Tab Enter
reach 'court +' your Enter count Enter court Enter Tab
reach '│ out ' out
picture quabble
