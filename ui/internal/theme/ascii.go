package theme

import "strings"

// toASCII has a stand-in of the same width for each sign that the views draw.
var toASCII = strings.NewReplacer(
	"╭", "+", "╮", "+", "╰", "+", "╯", "+", "─", "-", "│", "|",
	"┏", "#", "┓", "#", "┗", "#", "┛", "#", "━", "=", "┃", "#",
	"←", "<", "→", ">", "↑", "^", "↓", "v", "▲", "^", "▼", "v", "›", ">",
	"├", "|", "┤", "|", "┼", "+", "╴", "-", "╶", "-",
	"★", "*", "●", "o", "•", "-", "·", ".", "…", "~", "█", "#", "░", ".", "■", "#",
	"▒", "#", "♥", "*", "♡", ".",
)

// Finish turns a drawn screen into ASCII if the look asks for that.
func (t *Theme) Finish(screen string) string {
	if t.ASCII {
		return toASCII.Replace(screen)
	}
	return screen
}
