package arcade

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"roshambo/internal/game/quabble"
	"roshambo/internal/store"
	"roshambo/internal/text/textfile"
)

const (
	configFile  store.Extra = "quabble.cfg"
	myWordsFile store.Extra = "my-words.txt"
)

// QuabbleRules reads the configuration, its dictionary and the players' own words.
func (s *Session) QuabbleRules() (rules quabble.Rules, err error) {
	a := s.arcade
	path := a.quabbleConfigPath()
	if path == "" {
		rules.Config, err = quabble.DefaultConfig()
	} else {
		rules.Config, err = store.ReadFile(path, quabble.ReadConfig)
	}
	switch {
	case err != nil:
	case a.config.Dictionary != "":
		rules.Words, err = s.readDictionary(a.config.Dictionary)
	case path == "":
		rules.Words = quabble.BuiltIn()
	default:
		rules.Words, err = s.namedDictionary(path, rules.Config)
	}
	if path, there := a.folder.Locate(myWordsFile); err == nil && there {
		var mine quabble.Dictionary
		mine, err = s.readWords(&a.myWords, path, quabble.ReadMyWords)
		rules.Words.Added = mine.Added
	}
	return rules, s.screen(err)
}

// quabbleConfigPath is empty for the built-in configuration.
func (a *Arcade) quabbleConfigPath() string {
	if path, there := a.folder.Locate(configFile); there && a.config.QuabbleConfig == "" {
		return path
	}
	return a.config.QuabbleConfig
}

// namedDictionary reads the dictionary that the configuration at a path names.
func (s *Session) namedDictionary(configPath string, config quabble.Config) (quabble.Dictionary, error) {
	path := config.Dictionary
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(configPath), path)
	}
	words, err := s.readDictionary(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && config.Dictionary == quabble.DefaultDictionary:
		s.notifyHost(fmt.Sprintf("there is no %s, so the built-in word list is used", path))
		return quabble.BuiltIn(), nil
	case err != nil:
		err = fmt.Errorf("%s: %w", configPath, &textfile.Error{Line: config.DictionaryLine, Err: err})
	}
	return words, err
}

func (s *Session) readDictionary(path string) (quabble.Dictionary, error) {
	return s.readWords(&s.arcade.dictionary, path, quabble.ReadDictionary)
}

// addMyWord keeps all that the file says, whether it is a word or not.
func (s *Session) addMyWord(word string) error {
	if !s.IsHost() {
		return errHostOnly
	}
	return s.arcade.folder.Rewrite(myWordsFile, quabble.MaxDictionarySize, func(old []byte) ([]byte, error) {
		text, err := textfile.Read(bytes.NewReader(old), quabble.MaxDictionarySize)
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += "\n"
		}
		if text += word + "\n"; len(text) > quabble.MaxDictionarySize {
			err = errors.New("it is full")
		}
		return []byte(text), err
	})
}
