package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	root := filepath.Join("..", "..")
	pages, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	must(t, err)
	link := regexp.MustCompile(`(?:\]\(|src=")([^\s#)"]*)#?([^\s)"]*)`)
	linked := map[string]bool{}
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		text, err := os.ReadFile(page)
		must(t, err)
		for _, match := range link.FindAllStringSubmatch(string(text), -1) {
			file, anchor := page, match[2]
			if match[1] != "" {
				file = filepath.Join(filepath.Dir(page), match[1])
				linked[file] = true
			}
			target, err := os.ReadFile(file)
			if err != nil || anchor != "" && !slices.Contains(anchors(string(target)), anchor) {
				t.Errorf("%s links to %s#%s, which is not there", page, match[1], anchor)
			}
		}
	}
	for _, page := range pages {
		if !linked[page] {
			t.Errorf("nothing links to %s", page)
		}
	}
}

// anchors returns those that GitHub gives a page's headings.
func anchors(page string) (anchors []string) {
	signs := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(signs.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}
