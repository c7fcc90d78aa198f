package cli

import (
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/sshd"
	"roshambo/roster"
	"roshambo/ui"
)

// app holds the flags that commands share, and the game folder once it is open.
type app struct {
	starter    []byte
	dir        string
	fresh      bool
	oneLook    bool
	maxPlayers int
	seed       uint64
	screen     ui.Options
	webhook    string // its address, which is a secret

	quabble  quabbleplay.Files
	onScreen atomic.Bool // the full screen is up, so nothing else may be printed

	log *slog.Logger     // nil except in a server
	now func() time.Time // nil except in tests

	arcade  *arcade.Arcade // set by open
	session *arcade.Session
	remote  func() (*arcade.Session, error) // gives the session of a command run over SSH
}

func (a *app) config(command *cobra.Command) arcade.Config {
	config := arcade.Config{Games: catalog.Games(), Dir: a.dir, Starter: a.starter, MaxPlayers: a.maxPlayers, Log: a.log, Now: a.now}
	config.Migrating, config.OneLook = a.reportMigration(command), a.oneLook
	if command.Flags().Changed("seed") {
		config.Seed = &a.seed
	}
	return config
}

// open opens the game folder, and acts on --fresh.
func (a *app) open(command *cobra.Command) (*arcade.Session, error) {
	if a.remote != nil {
		return a.remote()
	}
	if err := a.openFolder(command); err != nil || !a.fresh {
		return a.session, err
	}
	a.fresh = false
	backups, err := a.session.Fresh()
	if len(backups) > 0 {
		report(command.ErrOrStderr(), "the saved game is now in "+strings.Join(backups, ", "))
	}
	return a.session, err
}

// onlyLook has the folder opened for a command that saves nothing, which is quicker in a large league.
func (a *app) onlyLook() { a.oneLook = !a.fresh }

// openFolder sets a.arcade and a.session, unless they are set.
func (a *app) openFolder(command *cobra.Command) error {
	if a.session != nil {
		return nil
	}
	games, err := arcade.Open(a.config(command))
	if err != nil {
		return err
	}
	quabbleplay.UseFiles(games, a.quabble)
	sshd.ShareDaily(games)
	a.arcade, a.session = games, games.Host()
	return nil
}

// lockServer refuses a folder that another server has. It changes nothing, even under --fresh.
func (a *app) lockServer(command *cobra.Command) (unlock func(), err error) {
	if err := a.openFolder(command); err != nil {
		return nil, err
	}
	return a.session.LockServer()
}

// readRoster reads only the roster, and reports its notices.
func (a *app) readRoster(command *cobra.Command) (*roster.Roster, error) {
	session, err := a.open(command)
	if err != nil {
		return nil, err
	}
	players, notices, err := session.Roster()
	report(command.ErrOrStderr(), notices...)
	return players, err
}

// readFolder reads the saved game, and reports its notices.
func (a *app) readFolder(command *cobra.Command) (*arcade.Session, error) {
	session, err := a.open(command)
	if err == nil {
		_, err = session.Read()
	}
	if err != nil {
		return nil, err
	}
	report(command.ErrOrStderr(), session.RosterNotices()...)
	return session, nil
}

// findPlayer reads the folder and looks a name up in it.
func (a *app) findPlayer(command *cobra.Command, name string) (*arcade.Session, arcade.Player, error) {
	session, err := a.readFolder(command)
	if err != nil {
		return nil, arcade.Player{}, err
	}
	player, err := session.Find(name)
	return session, player, err
}

// reportMigration prints a migration's progress every two seconds, in whole lines that suit a log too.
func (a *app) reportMigration(command *cobra.Command) func(percent int) {
	var last time.Time
	return func(percent int) {
		if last.IsZero() {
			last = time.Now().Add(-time.Second)
		}
		if time.Since(last) >= 2*time.Second && !a.onScreen.Load() {
			report(command.ErrOrStderr(), fmt.Sprintf("moving the saved game into its database: %d%%", percent))
			last = time.Now()
		}
	}
}

// confirmed returns a command that reads the folder, calls do, and prints the confirmation that do returns.
func (a *app) confirmed(do func(*arcade.Session, []string) (string, error)) runFunc {
	return action(func(command *cobra.Command, args []string) error {
		session, err := a.readFolder(command)
		if err != nil {
			return err
		}
		done, err := do(session, args)
		if err != nil {
			return err
		}
		report(command.ErrOrStderr(), session.Notices()...)
		_, err = fmt.Fprintln(command.OutOrStdout(), done)
		return err
	})
}
