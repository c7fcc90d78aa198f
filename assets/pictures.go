package assets

import (
	"embed"
	"strings"

	"roshambo/rps"
)

// The size of a face, in cells.
const (
	FaceWidth  = 14
	FaceHeight = 7
)

//go:embed daily faces hands masks opponents small trophy
var pictures embed.FS

// Picture is a character's face, drawn for each kind of terminal.
type Picture struct {
	// Pixels has a sign for each half of a cell: . for nothing, or one of
	// those in Colours.
	Pixels  []string
	Colours map[byte]Colour
	// Plain is Pixels for no colour, with only # and . for signs.
	Plain []string
	// ASCII is a line drawing.
	ASCII string
}

// Without colour, features (+) and the lines between parts (-) show as gaps.
var plainSigns = strings.NewReplacer("+", ".", "-", ".", "=", "#", "*", "#", "o", "#")

// Face returns the face of one of the ladder's characters, by name in any
// letter case, or for "crown" a season's prize. For any other name it is empty.
func Face(name string) Picture {
	name = strings.ToLower(name)
	return picture("faces/"+name, faceColours(name))
}

// SmallFace returns the face of an opponent for points, which is 8 by 4 cells.
func SmallFace(name string) Picture { return picture("opponents/"+name, faceColours(name)) }

// Mask returns one of the tower's masks, as large as a face, by name in any letter case.
// For any other name it is empty.
func Mask(name string) Picture {
	name = strings.ToLower(name)
	return picture("masks/"+name, maskColours(name))
}

// Trophy returns the picture of a cup, the size of a face.
func Trophy() Picture { return picture("trophy/trophy", trophyColours()) }

// Hand returns a move's picture twice. In pixels, a sign is half a cell high:
// # is skin, + a crease, = the cuff and . nothing. In ascii it is a line drawing.
func Hand(move rps.Move) (pixels, ascii string) {
	if move != rps.Paper && move != rps.Scissors {
		move = rps.Rock
	}
	return read("hands/" + move.String())
}

// DailyPart returns the picture of the daily's "board" or "maze", the size of a
// hand, in rows of pixels and as a line drawing.
func DailyPart(name string) (pixels []string, ascii string) {
	part := picture("daily/"+name, nil)
	return part.Pixels, part.ASCII
}

// Small returns the picture of a hand or of a part of the daily for a narrow window, at 12 by 6 cells.
// The name is a move's, "board" or "maze".
func Small(name string) (pixels []string, ascii string) {
	small := picture("small/"+name, nil)
	return small.Pixels, small.ASCII
}

func picture(path string, colours map[byte]Colour) Picture {
	pixels, ascii := read(path)
	return Picture{
		Pixels:  strings.Fields(pixels),
		Colours: colours,
		Plain:   strings.Fields(plainSigns.Replace(pixels)),
		ASCII:   strings.TrimSuffix(ascii, "\n"),
	}
}

// read returns a picture's two files, which are empty if there is no such picture.
func read(path string) (pixels, ascii string) {
	pixelFile, _ := pictures.ReadFile(path + ".txt")
	asciiFile, _ := pictures.ReadFile(path + ".ascii.txt")
	return string(pixelFile), string(asciiFile)
}

//go:embed letters.txt
var letters string

// Letter returns the five rows of a large capital, for a letter from a to z:
// # is ink and . nothing. Any other sign is blank.
func Letter(letter byte) (rows []string) {
	for line := range strings.Lines(letters) {
		row := "....."
		if letter >= 'a' && letter <= 'z' {
			row = strings.Fields(line)[letter-'a']
		}
		rows = append(rows, row)
	}
	return rows
}

// Each file has the pictures side by side, in the order of [Squares].
var (
	//go:embed squares/4.txt
	smallSquares string
	//go:embed squares/6.txt
	largeSquares string
)

// Squares is a picture of each of Dungeon's squares, as rows of pixels half a
// cell high. As in a hand, # is the main colour, = a second one, + a detail
// that is left as a gap where there is no colour, and . nothing.
type Squares struct{ Wall, Path, Agent, Loot, Exit, Enemy []string }

// SmallSquares returns the pictures of 4 by 4 pixels.
func SmallSquares() Squares { return cutSquares(smallSquares) }

// LargeSquares returns the pictures of 6 by 6 pixels.
func LargeSquares() Squares { return cutSquares(largeSquares) }

func cutSquares(sheet string) (s Squares) {
	pictures := [...]*[]string{&s.Wall, &s.Path, &s.Agent, &s.Loot, &s.Exit, &s.Enemy}
	for i, row := range strings.Fields(sheet) {
		picture := pictures[i%len(pictures)]
		*picture = append(*picture, row)
	}
	return s
}
