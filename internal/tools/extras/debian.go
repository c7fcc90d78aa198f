package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const debianChangelog = `roshambo (%s) unstable; urgency=medium

  * changelog.gz says what has changed, and what to do when you upgrade.

 -- The roshambo project <>  %s
`

// writeDebian writes the man pages of a folder and the changelogs, compressed as Debian's policy has them.
func writeDebian(dir, man, version string) error {
	if err := errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o777)); err != nil {
		return err
	}
	version = strings.Replace(version, "-", "~", 1) // as the package has it
	texts := map[string][]byte{"changelog.Debian": fmt.Appendf(nil, debianChangelog, version, time.Now().Format(time.RFC1123Z))}
	pages, _ := filepath.Glob(filepath.Join(man, "*.1")) // the pattern is sound
	for _, path := range append(pages, filepath.Join("docs", "changelog.md")) {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		texts[strings.TrimSuffix(filepath.Base(path), ".md")] = text
	}
	for name, text := range texts {
		var packed bytes.Buffer
		zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is sound
		_, err := zip.Write(text)
		if err := errors.Join(err, zip.Close(), os.WriteFile(filepath.Join(dir, name+".gz"), packed.Bytes(), 0o666)); err != nil {
			return err
		}
	}
	return nil
}
