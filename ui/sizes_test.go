package ui

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"roshambo/ui/internal/layout"
)

// wantWholeAtEveryWidth fails the test if the view has a cropped picture, or more than fits in its body,
// at any width from 44 to 200. It tries the lowest window of each width, and another height each time.
func (r *rig) wantWholeAtEveryWidth() {
	r.t.Helper()
	for width := 44; width <= 200; width++ {
		lowest := 20
		if width < 60 {
			lowest = 24
		}
		for _, height := range []int{lowest, lowest + width*7%41} {
			r.feed(tea.WindowSizeMsg{Width: width, Height: height})
			if fault := r.fault(); fault != "" {
				r.t.Fatalf("at %dx%d %s:\n%s", width, height, fault, r.text())
			}
		}
	}
}

func (r *rig) fault() string {
	size := r.bodySize()
	body := r.front().Body(size)
	for _, line := range body.Lines {
		if layout.Width(line) > size.Width && layout.Width(strings.TrimRight(ansi.Strip(line), " ")) > size.Width {
			return fmt.Sprintf("the line %q is too long", ansi.Strip(line))
		}
	}
	if len(body.Lines) > size.Height && strings.TrimSpace(ansi.Strip(strings.Join(body.Lines[size.Height:], ""))) != "" {
		return fmt.Sprintf("the body has %d lines for %d", len(body.Lines), size.Height)
	}
	if slices.ContainsFunc(body.Pictures(), func(p layout.Picture) bool { return p.Cropped }) {
		return "a picture is cropped"
	}
	return ""
}

// textThenEveryWidth returns the frame, and then checks the view at other sizes.
func textThenEveryWidth(r *rig) string {
	text := r.text()
	r.wantWholeAtEveryWidth()
	r.wantSoundBody()
	return text
}
