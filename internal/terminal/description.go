package terminal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/muesli/termenv"
)

// Description is what a terminal can do.
type Description struct {
	Profile    termenv.Profile // termenv.Ascii for no colour
	Dark       bool            // of the background
	ASCII      bool            // borders and signs must be drawn in ASCII
	NotUTF8    bool            // all other non-ASCII text is replaced in the output too
	CanSuspend bool            // if false, tea.Suspend does nothing
	Pad        bool            // it is a page with buttons for the actions, and may have no keyboard
	Device     string          // on a server, the ID of the device that it has connected with
}

// Describe builds a Description from environment variables alone: the process's,
// or those that an SSH client has sent.
func Describe(environ []string) Description {
	env := environment(environ)
	notUTF8 := lacksUTF8(cmp.Or(env.get("LC_ALL"), env.get("LC_CTYPE"), env.get("LANG")))
	wideSigns, _ := strconv.ParseBool(env.get("RUNEWIDTH_EASTASIAN"))
	return Description{
		Profile: env.profile(),
		Dark:    !isLight(env.get("COLORFGBG")),
		ASCII:   notUTF8 || wideSigns,
		NotUTF8: notUTF8,
	}
}

type environment []string

func (e environment) get(name string) string {
	for _, entry := range slices.Backward(e) {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

func (e environment) profile() termenv.Profile {
	// colorprofile ignores CLICOLOR=0, and a NO_COLOR that is not a boolean.
	if e.get("NO_COLOR") != "" || e.get("CLICOLOR") == "0" && cmp.Or(e.get("CLICOLOR_FORCE"), "0") == "0" {
		return termenv.Ascii
	}
	switch profile := colorprofile.Env(e); {
	case profile < colorprofile.ANSI:
		return termenv.Ascii
	case profile == colorprofile.ANSI, e.is16ColourScreen():
		return termenv.ANSI
	case profile == colorprofile.ANSI256:
		return termenv.ANSI256
	default:
		return termenv.TrueColor
	}
}

// is16ColourScreen reports whether this is GNU screen on a terminal that may have
// only 16 colours. Screen would round the others badly: gold to red, for one.
func (e environment) is16ColourScreen() bool {
	term := e.get("TERM")
	return strings.HasPrefix(term, "screen") && !strings.Contains(term, "256color") && e.get("TMUX") == ""
}

// lacksUTF8 reads a locale such as de_DE.ISO-8859-15@euro.
func lacksUTF8(locale string) bool {
	locale, _, _ = strings.Cut(locale, "@")
	if _, charset, named := strings.Cut(locale, "."); named {
		return !strings.EqualFold(strings.ReplaceAll(charset, "-", ""), "utf8")
	}
	return locale == "C" || locale == "POSIX"
}

// isLight reads COLORFGBG, whose last field is one of the sixteen colours.
func isLight(colours string) bool {
	background, _ := strconv.Atoi(colours[strings.LastIndexByte(colours, ';')+1:])
	return background == 7 || background >= 9 && background <= 15
}
