package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/league"
	"roshambo/internal/sshd"
	"roshambo/internal/text/printable"
	"roshambo/internal/web"
	"roshambo/internal/webhook"
)

// serveOptions are the flags of serve.
type serveOptions struct {
	listen     string
	web        webOptions
	inviteOnly bool
	maxPlayers int
	posts      webhook.Options
}

func (a *app) serveCommand() *cobra.Command {
	var options serveOptions
	command := &cobra.Command{
		Use:   "serve",
		Short: "Host a league for an office or a class, over SSH and in browsers",
		Long: `Offer the game over SSH and, with --http, to any browser or phone. Everybody plays
as themselves on one live leaderboard. With the address of an incoming webhook in
$` + webhookVariable + `, cups, digests and final tables are posted to that chat.`,
		Example: `  roshambo serve --dir league --listen :2323 --http :8080
  roshambo serve --dir league --http 127.0.0.1:8080 --url https://games.example/roshambo/`,
		Args:        cobra.NoArgs,
		Annotations: uses("dir", "fresh", "opponent", "no-animation", "no-mouse"),
		PreRunE: func(command *cobra.Command, _ []string) (err error) {
			if command.Flags().Changed("seed") {
				return errors.New("a server takes no --seed, which would give its moves away")
			}
			if _, _, err := net.SplitHostPort(options.listen); err != nil {
				return fmt.Errorf("--listen takes HOST:PORT, as in localhost:2323 or :2323, not %s", printable.Quote(options.listen))
			}
			if _, err := options.web.config(); err != nil {
				return err
			}
			a.maxPlayers = options.maxPlayers
			options.posts.Chat, err = a.chat()
			return cmp.Or(a.checkMaxPlayers(), arcade.CheckTZ(os.Getenv("TZ")), err)
		},
		RunE: action(func(command *cobra.Command, _ []string) error { return a.serve(command, options) }),
	}
	flags := command.Flags()
	flags.StringVar(&options.listen, "listen", "localhost:2323", "take SSH connections at this `address`")
	options.web.addFlags(command)
	flags.BoolVar(&options.inviteOnly, "invite-only", false, "let in only those with a code from 'roshambo invite'")
	flags.BoolVar(&options.posts.NoDailyPost, "no-daily-post", false, "leave out the chat's short post on the mornings from Tuesday to Friday")
	// These two replace the shared flags. A server has a lower limit, and does not read the host's theme variable.
	flags.IntVar(&options.maxPlayers, "max-players", league.MaxPlayers, "let no more than this `number` of players join")
	addChoice(command, &a.screen.Theme, "theme", "colours for players who have chosen none", themes...)
	return command
}

func (a *app) serve(command *cobra.Command, options serveOptions) error {
	ctx, stop := untilSignal(command)
	defer stop()
	a.log = league.NewLog(command.ErrOrStderr())
	unlock, err := a.lockServer(command)
	if err != nil {
		return err
	}
	defer unlock()
	listener, err := listen("--listen", options.listen)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	browsers, err := options.web.open()
	if err != nil {
		return err
	}
	if browsers.Listener != nil {
		defer func() { _ = browsers.Listener.Close() }()
	}

	host, err := a.open(command)
	if err != nil {
		return err
	}
	key, err := a.prepareLeague(command, host)
	if err != nil {
		return err
	}
	bound := listener.Addr().(*net.TCPAddr)
	before := accounts.AddressOf(host.LastRead())
	address, err := accounts.SetAddress(host, accounts.Address{URL: webAddress(browsers), SSHHost: hostName(bound), SSHPort: bound.Port})
	if err != nil && address.URL != "" && before.League == "" { // the cookies would have another name after a restart
		return err
	} else if err != nil {
		report(command.ErrOrStderr(), err.Error())
	}
	zone := adoptZone(command, host)
	printAddress(command.OutOrStdout(), bound, key)
	fmt.Fprintln(command.OutOrStdout(), zone)
	l := league.New(league.Config{Arcade: a.arcade, InviteOnly: options.inviteOnly, Posts: options.posts, Screen: a.screenOptions(command), Log: a.log})
	doors := []league.Door{sshd.New(l, sshd.Config{Listener: listener, HostKey: key, Run: a.runRemote})}
	if address.URL != "" {
		browsers.League = address.League
		doors = append(doors, web.New(l, browsers))
		fmt.Fprintln(command.OutOrStdout(), "In a browser:", address.URL)
		printQR(os.Stdout, address.URL)
	}
	return l.Run(ctx, doors...)
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; %s chooses another address", address, failure.Err, flag)
	}
	return listener, err
}

// prepareLeague migrates the folder now, so that no player waits for that, and returns the host key.
// On the first start it makes the key and removes the built-in players.
func (a *app) prepareLeague(command *cobra.Command, host *arcade.Session) (key sshd.HostKey, err error) {
	_, err = a.readFolder(command)
	if err == nil && host.NeedsUpgrade() {
		err = host.Save()
	}
	if errors.Is(err, syscall.ENOSPC) { // on a full disk people can still look, and the first save tries again
		report(command.ErrOrStderr(), err.Error())
	} else if err != nil {
		return key, err
	}
	_, servedBefore := host.Locate(arcade.HostKey)
	key, err = sshd.LoadHostKey(host)
	if err == nil && !servedBefore {
		err = host.RemoveStarter()
	}
	if err != nil {
		return key, err
	}
	// Save the daily's secret for other programs on this folder.
	// The server itself does not need it saved, so a failure does not stop it.
	if err := dailies.SetSecret(host, key.Secret()); err != nil {
		report(command.ErrOrStderr(), err.Error())
	}
	return key, nil
}

// hostName returns the name by which others reach a listener.
func hostName(address *net.TCPAddr) string {
	switch {
	case address.IP.Equal(net.IPv4(127, 0, 0, 1)):
		return "localhost"
	case address.IP.IsUnspecified():
		name, _ := os.Hostname()
		return cmp.Or(name, "localhost")
	}
	return address.IP.String()
}

func printAddress(w io.Writer, address *net.TCPAddr, key sshd.HostKey) {
	reach := "Other machines can connect, if no firewall is in the way."
	if address.IP.IsLoopback() {
		reach = fmt.Sprintf("Only this machine can connect by SSH. To open that to others: roshambo serve --listen :%d", address.Port)
	}
	fmt.Fprintf(w, "To play:  ssh -p %d %s\nHost key: %s\n%s\n", address.Port, hostName(address), key.Fingerprint(), reach)
}
