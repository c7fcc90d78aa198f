#!/usr/bin/env bash
# Takes the README's pictures from the real game. It needs Go and tmux.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
terminal() { tmux -u -S "$work/socket" -f /dev/null "$@"; }
trap 'terminal kill-server; rm -rf "$work"' EXIT

go build -o "$work" . ./internal/tools/picture
cp players.txt "$work"
echo '{"version":1,"players":{"John Doe":{"dungeon":{"v":1,"best":[1,1,1,1,1,1,1,1,1]}}}}' >"$work/progress.json"
terminal new -d -x 80 -y 24 \
  "env -u NO_COLOR -u CI TERM=xterm-256color COLORTERM=truecolor '$work/roshambo' --dir '$work' --seed 7 --theme dark" \
  \; set status off \; set -s escape-time 0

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

picture() { terminal capture-pane -e -p -N | "$work/picture" >"docs/pictures/$1.svg"; }

reach 'Lisa Smith leads' ''
picture list
reach 'You win!' Down Enter 40 Enter r
picture round
reach 'John Doe leads' n
reach 'Pick a player' Tab
reach 'quabs' Enter
reach 'fling +' find Enter lion Enter fling Enter Tab
reach '│ foi ' foi
picture quabble
reach 'Give up' Escape
reach 'Missed' y
reach 'Pick a player' Escape
reach 'Move to start' Tab Enter Enter
reach 'An enemy holds you' ddwwaawwwwddddddssa
picture dungeon
