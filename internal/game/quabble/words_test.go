package quabble

import (
	"strings"
	"testing"
)

func TestTheBuiltInListRequiresOnlyWhatPeopleSay(t *testing.T) {
	words := BuiltIn()
	parts := map[string]List{"required": words.Required, "extra": words.Extra, "unlisted": words.unlisted}
	for want, samples := range map[string]string{
		"required": "oat oats loner number liver easier happiest rice maize",
		"extra":    "app bot bio bro zen loonier laciest maizes rices dinnered",
		"unlisted": "queerest horniest",
	} {
		for word := range strings.FieldsSeq(samples) {
			for name, part := range parts {
				if got := part.contains(word); got != (name == want) {
					t.Errorf("%s is %s: %t", word, name, got)
				}
			}
		}
	}
}
