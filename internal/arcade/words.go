package arcade

import (
	"errors"
	"fmt"
	"io"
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
func (a *Arcade) QuabbleRules() (rules quabble.Rules, err error) {
	path := a.quabbleConfigPath()
	if path == "" {
		rules.Config, err = quabble.DefaultConfig()
	} else {
		rules.Config, err = store.ReadFile(path, quabble.ReadConfig)
	}
	switch {
	case err != nil:
	case a.config.Dictionary != "":
		rules.Words, err = readDictionary(a.config.Dictionary)
	case path == "":
		rules.Words = quabble.BuiltIn()
	default:
		rules.Words, err = a.namedDictionary(path, rules.Config)
	}
	if path, there := a.folder.Locate(myWordsFile); err == nil && there {
		rules.Words.Added, err = store.ReadFile(path, quabble.ReadList)
	}
	return rules, err
}

// quabbleConfigPath is empty for the built-in configuration.
func (a *Arcade) quabbleConfigPath() string {
	if path, there := a.folder.Locate(configFile); there && a.config.QuabbleConfig == "" {
		return path
	}
	return a.config.QuabbleConfig
}

// namedDictionary reads the dictionary that the configuration at a path names.
func (a *Arcade) namedDictionary(configPath string, config quabble.Config) (quabble.Dictionary, error) {
	path := config.Dictionary
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(configPath), path)
	}
	words, err := readDictionary(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && config.Dictionary == quabble.DefaultDictionary:
		a.warn(fmt.Errorf("there is no %s, so the built-in word list is used", path))
		return quabble.BuiltIn(), nil
	case err != nil:
		err = fmt.Errorf("%s: %w", configPath, &textfile.Error{Line: config.DictionaryLine, Err: err})
	}
	return words, err
}

func readDictionary(path string) (quabble.Dictionary, error) {
	return store.ReadFile(path, quabble.ReadDictionary)
}

// addMyWord keeps all that the file says, whether it is a word or not.
func (a *Arcade) addMyWord(word string) error {
	return a.folder.Rewrite(myWordsFile, func() (_ []byte, err error) {
		var text string
		if path, there := a.folder.Locate(myWordsFile); there {
			text, err = store.ReadFile(path, func(r io.Reader) (string, error) { return textfile.Read(r, quabble.MaxDictionarySize) })
		}
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += "\n"
		}
		if text += word + "\n"; len(text) > quabble.MaxDictionarySize {
			err = fmt.Errorf("%s is full", myWordsFile)
		}
		return []byte(text), err
	})
}
