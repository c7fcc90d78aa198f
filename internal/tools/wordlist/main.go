// Wordlist makes Quabble's built-in list from Debian's scowl package.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"roshambo/internal/game/quabble"
)

var (
	//go:embed slurs.txt
	slurs string
	//go:embed offensive.txt
	offensive string
	//go:embed obscure.txt
	obscure string
	//go:embed plain.txt
	plain string
	//go:embed everyday.txt
	everyday string
)

const (
	requiredSize = 35
	extraSize    = 70
	shortestWord = 3
)

var (
	american = []string{"english", "american"}
	// spellings adds British ones, and variants that dictionaries accept.
	spellings = append([]string{"british", "british_z", "british_variant_1", "variant_1", "variant_2"}, american...)
)

func main() {
	scowl := flag.String("scowl", "/usr/share/dict/scowl", "SCOWL's lists")
	copyright := flag.String("copyright", "/usr/share/doc/scowl/copyright", "SCOWL's copyright file")
	out := flag.String("out", "words", "the folder to write")
	flag.Parse()
	if err := generate(*scowl, *copyright, *out); err != nil {
		log.Fatalf("%v (is the scowl package installed?)", err)
	}
}

func generate(scowl, copyright, out string) error {
	notice, err := os.ReadFile(copyright)
	if err != nil {
		return err
	}
	common, err := read(scowl, american, requiredSize)
	if err != nil {
		return err
	}
	all, err := read(scowl, spellings, extraSize)
	if err != nil {
		return err
	}
	maps.Copy(all, listed(everyday))
	maps.Copy(common, listed(plain))
	files := map[string]string{"COPYRIGHT": string(notice)}
	for name, words := range divide(all, common) {
		files[name] = string(quabble.NewList(words))
		fmt.Println(name, len(words))
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(out, name), []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func divide(all, common map[string]bool) map[string][]string {
	slurs, offensive, obscure := listed(slurs), listed(offensive), listed(obscure)
	lists := map[string][]string{}
	for _, word := range slices.Sorted(maps.Keys(all)) {
		name := "extra.txt"
		switch {
		case slurs[word]:
			continue
		case offensive[word]:
			name = "unlisted.txt"
		case common[word] && !obscure[word]:
			name = "required.txt"
		}
		lists[name] = append(lists[name], word)
	}
	return lists
}

// read returns the words of some spellings up to a size. Proper nouns and
// abbreviations are in other files of SCOWL, or have capitals.
func read(scowl string, spellings []string, size int) (map[string]bool, error) {
	words := map[string]bool{}
	for _, spelling := range spellings {
		for level := 10; level <= size; level += 5 {
			data, err := os.ReadFile(filepath.Join(scowl, fmt.Sprintf("%s-words.%d", spelling, level)))
			if err != nil && (level == 10 || !os.IsNotExist(err)) { // not every size has a file
				return nil, err
			}
			for entry := range strings.FieldsSeq(string(data)) {
				if word, ok := quabble.Fold(entry); ok && len(word) >= shortestWord && entry == strings.ToLower(entry) {
					words[word] = true
				}
			}
		}
	}
	return words, nil
}

// listed returns the words of a file below its first line, which describes it.
func listed(file string) map[string]bool {
	_, body, _ := strings.Cut(file, "\n")
	words := map[string]bool{}
	for word := range strings.FieldsSeq(body) {
		words[word] = true
	}
	return words
}
