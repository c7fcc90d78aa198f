package web

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"roshambo/internal/arcade/arcadetest"
)

func TestAStrangerCanReadTheManualsWelcome(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", "welcome.md"))
	must(t, err)
	words := func(markup, text string) string {
		return strings.Join(strings.Fields(regexp.MustCompile(markup).ReplaceAllString(text, "")), " ")
	}
	for _, choices := range [][]func(*setUp){nil, {byInvitation}} {
		c := serve(t, choices...).client()
		_, served, _ := strings.Cut(c.get("welcome"), "<main>")
		arcadetest.Equal(t, "the words", words(`<[^>]*>`, served), words("(?m)^-|[#*`]", string(page)))
		for _, path := range []string{"", "link"} {
			contains(t, c.get(path), `href="/welcome"`)
		}
	}
}
