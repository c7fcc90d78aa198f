package assets

import (
	"slices"
	"strings"
	"testing"

	"roshambo/internal/game/ladder"
	"roshambo/internal/game/tower"
	"roshambo/rps"
)

func TestEachCharacterHasAWholeFace(t *testing.T) {
	faces := map[string]Picture{}
	for _, rung := range ladder.Rungs() {
		faces[rung.Character().Name] = Face(rung.Character().Name)
	}
	for bouts := range 100 { // the masks come in turn
		mask := tower.Progress{Bouts: bouts}.NextMask()
		faces[mask.Name] = Mask(mask.Name)
	}
	for name, face := range faces {
		drawing := strings.Split(face.ASCII, "\n")
		if len(face.Pixels) != 2*FaceHeight || len(drawing) != FaceHeight {
			t.Fatalf("%s has %d rows of pixels and %d lines", name, len(face.Pixels), len(drawing))
		}
		for y, row := range face.Pixels {
			if len(row) != FaceWidth || len(drawing[y/2]) > FaceWidth || strings.Trim(face.Plain[y], "#.") != "" {
				t.Errorf("%s, row %d: %q, %q, %q", name, y+1, row, face.Plain[y], drawing[y/2])
			}
			for _, sign := range []byte(row) {
				if _, coloured := face.Colours[sign]; !coloured && sign != '.' {
					t.Errorf("%s has no colour for %c", name, sign)
				}
			}
		}
	}
}

func TestTheDailysPicturesAreTheSizeOfAHand(t *testing.T) {
	hand, _ := Hand(rps.Rock)
	rows := strings.Fields(hand)
	for _, name := range []string{"board", "maze"} {
		pixels, ascii := DailyPart(name)
		lines := strings.Split(ascii, "\n")
		if len(pixels) != len(rows) || slices.ContainsFunc(pixels, func(row string) bool { return len(row) != len(rows[0]) }) {
			t.Errorf("the %s's pixels are %q", name, pixels)
		}
		if ascii == "" || len(lines) > len(rows)/2 || slices.ContainsFunc(lines, func(line string) bool { return len(line) > len(rows[0]) }) {
			t.Errorf("the %s's drawing is\n%s", name, ascii)
		}
	}
}

func TestSquaresAreSquareAndDifferWithoutColour(t *testing.T) {
	colourless := strings.NewReplacer("+", ".", "=", "#")
	for size, s := range map[int]Squares{4: SmallSquares(), 6: LargeSquares()} {
		shapes := map[string]bool{}
		for _, rows := range [][]string{s.Wall, s.Path, s.Agent, s.Loot, s.Exit, s.Enemy} {
			shape := colourless.Replace(strings.Join(rows, "\n"))
			for _, row := range strings.Split(shape, "\n") {
				if len(rows) != size || len(row) != size || strings.Trim(row, "#.") != "" || shapes[shape] {
					t.Fatalf("this is not a picture of its own, %d by %[1]d:\n%s", size, shape)
				}
			}
			shapes[shape] = true
		}
	}
}
