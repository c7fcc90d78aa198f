package board

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/game/quabble"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// bodyAt80x24 is the room inside the frame of the usual window.
var bodyAt80x24 = layout.Size{Width: 78, Height: 19}

func builtIn(t *testing.T) quabble.Rules {
	t.Helper()
	config, err := quabble.DefaultConfig()
	if err != nil {
		t.Fatal(err)
	}
	return quabble.Rules{Config: config, Words: quabble.BuiltIn()}
}

func open(round *quabble.Round, names ...string) *Model {
	m := New(view.Env{Theme: theme.New(theme.Look{}), Now: time.Now}, Config{Round: round, Names: names})
	m.Update(bodyAt80x24)
	return m
}

func TestAnOffensiveWordCountsQuietly(t *testing.T) {
	tiles, err := quabble.ParseBoard("HO", "RNIEST")
	if err != nil {
		t.Fatal(err)
	}
	m := open(builtIn(t).NewRound(tiles, quabble.Progress{}, rand.New(rand.NewPCG(0, 0))), "Ada")
	m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("horniest")})
	m.Update(tea.KeyMsg{Type: tea.KeyEnter})
	for _, page := range []layout.Block{m.Body(bodyAt80x24), Over(m.env.Theme, m.round, m.config.Names, bodyAt80x24)} {
		text := ansi.Strip(page.String())
		if strings.Contains(text, "horniest") || ansi.Strip(m.answer) != "+22" || !strings.Contains(text, "+1 extra") || !strings.Contains(text, " 22+") {
			t.Errorf("got\n%s", text)
		}
	}
}

func TestTheHintsAndAClueNeedNoScrollingAt80x24(t *testing.T) {
	for _, names := range [][]string{{"Ada"}, {"Ada", "Bo"}} {
		game := quabble.NewGame(builtIn(t), len(names), rand.New(rand.NewPCG(1, 1)))
		for range 100 {
			round, err := game.Deal(func(quabble.Board) bool { return false })
			if err != nil {
				t.Fatal(err)
			}
			round.TakeClue()
			m := open(round, names...)
			if m.Update(tea.KeyMsg{Type: tea.KeyTab}); m.words.Hint() != "" {
				t.Fatalf("got\n%s", m.Body(bodyAt80x24))
			}
		}
	}
}
