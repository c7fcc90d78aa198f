package assets

import _ "embed"

//go:generate go run ../internal/tools/wordlist -out words

var (
	//go:embed words/required.txt
	required string
	//go:embed words/extra.txt
	extra string
	//go:embed words/unlisted.txt
	unlisted string

	//go:embed quabble.cfg
	quabbleConfig string
)

// Words returns Quabble's built-in list in three parts: words to find, words
// that also count, and words that count but are never shown. Each has a word a
// line, by length and then alphabet. They come from SCOWL; see words/COPYRIGHT.
func Words() (toFind, alsoCount, neverShown string) { return required, extra, unlisted }

// QuabbleConfig returns the default configuration of Quabble.
func QuabbleConfig() string { return quabbleConfig }
