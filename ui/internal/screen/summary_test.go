package screen

import (
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

func TestALongLabelIsCutSoonerThanItsTextWraps(t *testing.T) {
	env := Env{Env: view.Env{Theme: theme.New(theme.Look{})}}
	facts := []arcade.Fact{
		{Label: "vs Maximiliana Featherstonehaugh", Text: "2 won, 0 lost, 0 drawn"},
		{Label: "vs Bo", Text: "1 won, 0 lost, 0 drawn"},
	}
	arcadetest.Equal(t, "lines", len(env.Facts(facts, 42).Lines), len(facts))
}
