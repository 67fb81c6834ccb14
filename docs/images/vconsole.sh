#!/usr/bin/env bash
# Makes vconsole.gif from input scripts. Run it from the top folder; it needs ImageMagick and gifsicle.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/vconsole" ./cmd/vconsole

# scene FIRST STEP LAST ARGUMENT...: adds every STEPth frame of a dump, shown for 8/100 s.
scenes=()
scene() {
  local out=$work/${#scenes[@]}
  "$work/vconsole" dump "${@:4}" --frames "$(seq -s, "$1" "$2" "$3")" -o "$out"
  convert -delay 8 "$out"/*.png -sample 640x400 "$out.gif"
  scenes+=("$out.gif")
}

cat >"$work/menu.play" <<'END'
cartridge menu
60  tap Down
100 tap Right
140 tap Up
180 tap Left
205 tap Return
END

games=roms/platformer/testdata
scene 1 4 217 --input "$work/menu.play"
scene 470 4 566 --input $games/acorn-run/tour.play
scene 260 4 348 --input roms/platformer/games/ember-and-brook/clip.play
scene 4620 4 4720 --input $games/flipside/win.play
scene 1780 4 1856 --input $games/skybound/climb.play
scene 112 6 202 --input roms/academia/testdata/game.play # at 71 frames a second
scene 148 4 188 --input roms/snizard/testdata/journey/journey.play
scene 330 4 410 --input roms/snizard/testdata/journey/journey.play
scene 560 4 616 demo --border=false

gifsicle --optimize=3 --loopcount=forever --no-warnings "${scenes[@]}" -o docs/images/vconsole.gif
