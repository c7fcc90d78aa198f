#!/usr/bin/env bash
# Takes the README's pictures from the real game. It needs Go, tmux, ssh and Chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
terminal() { tmux -u -S "$work/socket" -f /dev/null "$@"; }
trap 'terminal kill-server; sleep 1; rm -rf "$work"' EXIT # the league writes as it stops

go build -o "$work" . ./internal/tools/picture
cp players.txt "$work"
terminal new -d -x 80 -y 24 \; set status off \; set -s escape-time 0

# landmark NAME prints one of the texts that the tests wait for.
landmark() { sed -n "s/^[[:space:]]*$1 *= \"\([^\"]*\)\".*/\1/p" internal/e2e/landmark/landmark.go; }

# play ARG... starts the game anew.
play() {
  terminal respawn-pane -k "env -u NO_COLOR -u LC_ALL LANG=C.UTF-8 TERM=xterm-256color COLORTERM=truecolor '$work/roshambo' --dir '$work' --theme dark $*"
  reach "$(landmark Leaderboard)" ''
}

# reach TEXT KEY... types keys and waits until the screen shows a text.
reach() {
  local text=${1:?no such landmark}
  shift
  terminal send-keys "$@"
  for _ in $(seq 100); do
    if terminal capture-pane -p | grep -qF -- "$text"; then return; fi
    sleep 0.05
  done
  terminal capture-pane -p >&2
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
reach 'Bouts' Tab
reach "$(landmark Stairs)" t
reach "$(landmark Bout)" Enter
press r r p p s s r p
picture tower

play quabble --seed 7
reach "$(landmark Board)" Enter
reach 'court +' your Enter count Enter court Enter Tab
reach '│ out ' out
picture quabble

# A cup of seven on a server of our own, with a window and a key for each player.
mkdir "$work/league"
terminal respawn-pane -k "TZ=UTC '$work/roshambo' serve --dir '$work/league' --listen 127.0.0.1:0"
reach 'Host key' ''
port=$(terminal capture-pane -p | sed -n 's/.*ssh -p \([0-9]*\).*/\1/p')
"$work/roshambo" cup add "Friday cup" --in 20s --dir "$work/league" >/dev/null
for name in Ada Bo Chen Dara Emeka Freya Gus; do
  ssh-keygen -q -t ed25519 -N '' -f "$work/$name"
  terminal new-window -n "$name" "env -u LC_ALL LANG=C.UTF-8 TERM=xterm-direct ssh -F /dev/null -i '$work/$name' -p $port \
    -o IdentitiesOnly=yes -o SendEnv=LANG -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null $name@127.0.0.1"
  reach "$(landmark Join)" ''
  reach "$(landmark Today)" Enter
  reach "$(landmark CupEntry)" u
  reach "$(landmark Entered)" Enter
done
sleep 20

as() { terminal select-window -t "=$1"; }

# match A B MOVE... has two players take their match. A throws rock each time, and B the moves.
match() {
  local a=$1 b=$2
  shift 2
  for name in "$a" "$b"; do as "$name" && reach "$(landmark TakeMatch)" '' && press Enter; done
  for move; do
    as "$a" && reach "$(landmark Throw)" '' && press r
    as "$b" && reach "$(landmark Throw)" '' && press "$move"
    sleep 2
  done
}

# leave NAME... takes players from the end of their match back to the bracket.
leave() { for name; do as "$name" && reach "$(landmark Today)" Escape && reach "$(landmark Bracket)" u; done; }

match Emeka Dara s p s s && leave Emeka Dara
match Bo Gus s s s && leave Bo Gus
match Freya Chen p s p s s && leave Freya Chen
match Ada Emeka s p s s && leave Ada Emeka
match Freya Bo s p s
as Gus
picture cup

ROSHAMBO_TEST_ALL=1 go test ./internal/web -run TheReadmesPictures -pictures "$work"
for name in phone tv; do mv "$work"/*-"$name"-*.png "docs/pictures/$name.png"; done
