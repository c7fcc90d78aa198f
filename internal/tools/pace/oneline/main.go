// Oneline is the least that a Bubble Tea program can be, to measure against.
package main

import (
	"log"

	tea "github.com/charmbracelet/bubbletea"
)

type line struct{}

func (line) Init() tea.Cmd                         { return nil }
func (l line) Update(tea.Msg) (tea.Model, tea.Cmd) { return l, nil }
func (line) View() string                          { return "quit" }

func main() {
	if _, err := tea.NewProgram(line{}, tea.WithAltScreen()).Run(); err != nil {
		log.Fatal(err)
	}
}
