package cells

// The size of a cell, in the units of a Shape's path.
const (
	Width  = 8
	Height = 16
)

// Shape is a sign that is drawn without the font, whose glyphs would leave seams between the cells.
type Shape struct {
	Path    string  `json:"path"` // to fill, as in SVG
	Opacity float64 `json:"opacity"`
	Band    bool    `json:"band"` // it is the same all the way across, so a run can be one stretched shape
}

// The parts of a border, which meet in the middle of the cell.
const (
	left, right, up, down                     = "M0 7.5h4.5v1H0z", "M3.5 7.5H8v1H3.5z", "M3.5 0h1v8.5h-1z", "M3.5 7.5h1V16h-1z"
	heavyLeft, heavyRight, heavyUp, heavyDown = "M0 7h5v2H0z", "M3 7h5v2H3z", "M3 0h2v9H3z", "M3 7h2v9H3z"
	block                                     = "M0 0h8v16H0z"
)

// Shapes has the blocks and borders that the game draws with.
var Shapes = map[string]Shape{
	"█": {block, 1, true}, "▒": {block, 0.5, true}, "░": {block, 0.25, true}, "▀": {"M0 0h8v8H0z", 1, true}, "▄": {"M0 8h8v8H0z", 1, true},
	"─": {"M0 7.5h8v1H0z", 1, true}, "│": {"M3.5 0h1v16h-1z", 1, false}, "╴": {left, 1, false}, "╶": {right, 1, false},
	"├": {up + down + right, 1, false}, "┤": {up + down + left, 1, false}, "┼": {up + down + left + right, 1, false},
	"━": {"M0 7h8v2H0z", 1, true}, "┃": {"M3 0h2v16H3z", 1, false},
	"┏": {heavyRight + heavyDown, 1, false}, "┓": {heavyLeft + heavyDown, 1, false}, "┗": {heavyRight + heavyUp, 1, false}, "┛": {heavyLeft + heavyUp, 1, false},
	"╭": {"M3.5 16v-4A4.5 4.5 0 0 1 8 7.5v1A3.5 3.5 0 0 0 4.5 12v4z", 1, false},
	"╮": {"M4.5 16v-4A4.5 4.5 0 0 0 0 7.5v1A3.5 3.5 0 0 1 3.5 12v4z", 1, false},
	"╰": {"M3.5 0v4A4.5 4.5 0 0 0 8 8.5v-1A3.5 3.5 0 0 1 4.5 4V0z", 1, false},
	"╯": {"M4.5 0v4A4.5 4.5 0 0 1 0 8.5v-1A3.5 3.5 0 0 0 3.5 4V0z", 1, false},
}
