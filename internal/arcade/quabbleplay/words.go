package quabbleplay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"roshambo/internal/arcade"
	"roshambo/internal/files"
	"roshambo/internal/game/quabble"
	"roshambo/internal/text/textfile"
)

const (
	configFile  arcade.File = "quabble.cfg"
	myWordsFile arcade.File = "my-words.txt"
)

// Files overrides the paths of Quabble's files. Either may be empty.
type Files struct {
	Config     string // in place of the folder's or the built-in one
	Dictionary string // in place of the one that the configuration names
}

// fileCache holds an arcade's Files and the words read from them.
type fileCache struct {
	Files
	dictionary, myWords wordFile
}

var fileCaches = &arcade.PerArcade[*fileCache]{New: func() *fileCache { return new(fileCache) }}

// UseFiles chooses the files that an arcade plays with. Call it before anybody plays.
func UseFiles(a *arcade.Arcade, files Files) { fileCaches.Of(a.Host()).Files = files }

// Rules reads the configuration, its dictionary and the players' own words.
func Rules(s *arcade.Session) (rules quabble.Rules, err error) {
	lib, path := fileCaches.Of(s), configPath(s)
	if path == "" {
		rules.Config, err = quabble.DefaultConfig()
	} else {
		rules.Config, err = files.Read(path, quabble.ReadConfig)
	}
	switch {
	case err != nil:
	case lib.Dictionary != "":
		rules.Words, err = readDictionary(s, lib.Dictionary)
	case path == "":
		rules.Words = quabble.BuiltIn()
	default:
		rules.Words, err = namedDictionary(s, path, rules.Config)
	}
	if path, there := s.Locate(myWordsFile); err == nil && there {
		var mine quabble.Dictionary
		mine, err = readWords(s, &lib.myWords, path, quabble.ReadMyWords)
		rules.Words.Added = mine.Added
	}
	return rules, s.Redact(err)
}

// configPath returns the configuration's path, which is empty for the built-in one.
func configPath(s *arcade.Session) string {
	chosen := fileCaches.Of(s).Config
	if path, there := s.Locate(configFile); there && chosen == "" {
		return path
	}
	return chosen
}

// namedDictionary reads the dictionary named by the configuration at configAt.
func namedDictionary(s *arcade.Session, configAt string, config quabble.Config) (quabble.Dictionary, error) {
	path := config.Dictionary
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(configAt), path)
	}
	words, err := readDictionary(s, path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && config.Dictionary == quabble.DefaultDictionary:
		s.NotifyHost(fmt.Sprintf("there is no %s, so the built-in word list is used", path))
		return quabble.BuiltIn(), nil
	case err != nil:
		err = fmt.Errorf("%s: %w", configAt, &textfile.Error{Line: config.DictionaryLine, Err: err})
	}
	return words, err
}

func readDictionary(s *arcade.Session, path string) (quabble.Dictionary, error) {
	return readWords(s, &fileCaches.Of(s).dictionary, path, quabble.ReadDictionary)
}

// addMyWord appends a word to my-words.txt. It keeps the existing text, even lines that are not
// words.
func addMyWord(s *arcade.Session, word string) error {
	appendWord := func(old []byte) ([]byte, error) {
		text, err := textfile.Read(bytes.NewReader(old), quabble.MaxDictionarySize)
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += "\n"
		}
		text += word + "\n"
		if len(text) > quabble.MaxDictionarySize {
			err = errors.New("it is full")
		}
		return []byte(text), err
	}
	return s.Write(arcade.AsHostOfFiles(), func(tx *arcade.Tx) error {
		return tx.Rewrite(myWordsFile, quabble.MaxDictionarySize, appendWord)
	})
}

// wordFile caches a parsed file of words. Parsing can take seconds, so all sessions share the
// result until the file changes.
type wordFile struct {
	mu    sync.Mutex
	info  fs.FileInfo // nil before the first read
	words quabble.Dictionary
}

// readWords parses a file of words, unless the cached copy is current, and notifies the host of
// skipped lines.
func readWords(s *arcade.Session, known *wordFile, path string, parse func(io.Reader) (quabble.Dictionary, error)) (quabble.Dictionary, error) {
	known.mu.Lock()
	defer known.mu.Unlock()
	info, _ := files.Stat(path) // files.Read reports any error
	if !unchanged(known.info, info) {
		words, err := files.Read(path, parse)
		if err != nil {
			return quabble.Dictionary{}, err
		}
		known.info, known.words = info, words
	}
	if notices := known.words.Notices; len(notices) > 0 {
		s.NotifyHost(path + ": " + strings.Join(notices, "; "))
	}
	return known.words, nil
}

func unchanged(was, is fs.FileInfo) bool {
	return os.SameFile(was, is) && was.Size() == is.Size() && was.ModTime().Equal(is.ModTime())
}
