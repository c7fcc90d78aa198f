package theme

import "github.com/charmbracelet/lipgloss"

// Colour is one role's colour, on a dark and on a light background.
type Colour struct{ dark, light lipgloss.CompleteColor }

func shade(trueColor, ansi256, ansi string) lipgloss.CompleteColor {
	return lipgloss.CompleteColor{TrueColor: trueColor, ANSI256: ansi256, ANSI: ansi}
}

// The palette. The 16-colour values are chosen, not computed, so that roles which share a screen
// get different colours. Green, yellow and cyan cannot be read on white, so with 16 colours
// on a light background good is blue, and gold is the terminal's default colour.
var (
	accent    = Colour{shade("#B59CFF", "141", "13"), shade("#6639D6", "56", "5")}
	good      = Colour{shade("#5FD7A0", "79", "10"), shade("#08774A", "29", "4")}
	bad       = Colour{shade("#FF7A8A", "210", "9"), shade("#C4233E", "161", "1")}
	gold      = Colour{shade("#FFCE5C", "221", "11"), shade("#946200", "130", "")}
	muted     = Colour{shade("#9A98AC", "246", "7"), shade("#66647A", "242", "8")}
	line      = Colour{shade("#55526E", "60", "8"), shade("#B4B0CC", "146", "8")}
	onAccent  = Colour{shade("#1A1528", "234", "0"), shade("#FFFFFF", "231", "15")}
	Skin      = Colour{shade("#FFCE5C", "221", "11"), shade("#F0B030", "214", "3")}
	SkinFold  = Colour{shade("#C48A2A", "172", "3"), shade("#A86A10", "130", "8")}
	Steel     = Colour{shade("#A9C4E4", "152", "14"), shade("#7F9FC8", "110", "6")}
	SteelFold = Colour{shade("#617FA6", "67", "4"), shade("#44618A", "60", "4")}
	Cuff      = accent
	RivalCuff = bad

	Tile       = Skin
	TileInk    = Colour{onAccent.dark, onAccent.dark}
	Quab       = accent
	QuabInk    = onAccent
	Wall       = Colour{shade("#5C5890", "60", "12"), shade("#8F88C0", "103", "8")}
	Treasure   = Skin
	Hero       = accent
	Door       = Colour{good.dark, shade("#08774A", "29", "2")}
	Mortar     = Colour{shade("#45426E", "238", "4"), shade("#B4B0D8", "146", "7")}
	Doorway    = Colour{shade("#0A7548", "29", "2"), shade("#9BE3BF", "115", "10")}
	Floor      = line
	Enemy      = bad
	Gleam      = Colour{shade("#FFFFFF", "231", "15"), shade("#FFF6DC", "230", "15")}
	Bronze     = Colour{shade("#E09560", "173", "3"), shade("#96482E", "95", "1")}
	BronzeFold = Colour{shade("#96582E", "94", "1"), shade("#6E3410", "94", "3")}
)
