// Extras writes what a release holds beside the program into a folder: man
// pages, completions, third-party notices, and what Debian wants of a package. Run it at the top of the checkout.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"roshambo/internal/cli"
)

// manual goes into the man page, after what --help says.
const manual = `

With no command it opens the leaderboard, full screen; ? shows the rules and all keys.
Without a terminal it plays line by line.

# FILES
The game folder is **--dir**, else **$ROSHAMBO_HOME**, else the working directory if it holds players.txt,
else roshambo in the user's data directory.

**players.txt**
: The starting roster. Never written.

**roshambo.db**, **output.txt**
: The saved game.

**ssh_host_ed25519_key**
: A server's host key.

**quabble.cfg**, **my-words.txt**
: Optional: Quabble's bag and dictionary, and words of your own.

# EXIT STATUS
0 done, 1 failed, 2 wrong usage.`

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: extras FOLDER VERSION")
	}
	if err := write(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func write(dir, version string) error {
	man, completions := filepath.Join(dir, "man"), filepath.Join(dir, "completions")
	text, err := notices()
	if err := errors.Join(err, os.MkdirAll(man, 0o777), os.MkdirAll(completions, 0o777)); err != nil {
		return err
	}
	root := cli.Command()
	root.Long, root.DisableAutoGenTag = root.Long+manual, true
	return errors.Join(
		os.WriteFile(filepath.Join(dir, "THIRD-PARTY-NOTICES.txt"), text, 0o666),
		doc.GenManTree(root, &doc.GenManHeader{Source: "roshambo"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "roshambo.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_roshambo")),
		root.GenFishCompletionFile(filepath.Join(completions, "roshambo.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "roshambo.ps1")),
		writeDebian(filepath.Join(dir, "debian"), man, version),
	)
}
