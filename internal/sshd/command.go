package sshd

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/anmitsu/go-shlex"
	"golang.org/x/time/rate"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/internal/league"
	"roshambo/internal/terminal/remote"
	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/pattern"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/prompt"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
)

// Command is a command that a client has asked for, as in 'ssh host list'.
type Command struct {
	Context  context.Context
	Args     []string
	In       io.Reader
	Out, Err io.Writer

	// OpenToRead returns the session for a command that only reads.
	OpenToRead func() (*arcade.Session, error)
	// OpenToPlay returns the session for a game in line mode, which becomes the player's one game.
	OpenToPlay func() (*arcade.Session, error)
}

// runningCommand is a Command that is running.
type runningCommand struct {
	Command
	ch   *channel
	end  context.CancelCauseFunc
	game *league.Lines // nil unless it is a game
}

// runCommand runs the client's command. With none, and no terminal for the full screen, that is line mode.
func (ch *channel) runCommand() (status int) {
	args, err := splitCommand(ch.command)
	if err != nil {
		ch.println("The command has a quote that is not closed.")
		return 2
	}
	ctx, end := context.WithCancelCause(ch.ctx)
	defer end(nil)
	defer context.AfterFunc(ch.server.league.Context(), func() { end(league.ErrStopping) })()
	idleLimit := ch.server.league.Limits.Idle
	idle := time.AfterFunc(idleLimit, func() { end(remote.ErrIdle) })
	defer idle.Stop()

	c := &runningCommand{Command: Command{Context: ctx, Args: args}, ch: ch, end: end}
	c.In, c.Out, c.Err = ch.commandStreams(ctx, func() {
		idle.Reset(idleLimit)
		c.printNews()
	})
	if ch.hasPty {
		c.Out = printable.Isolating(c.Out)
	}
	c.OpenToRead, c.OpenToPlay = c.read, c.play
	defer func() {
		if c.game != nil {
			c.game.Leave()
		}
	}()
	status = ch.server.Run(c.Command)
	cause := context.Cause(ctx)
	if status == 0 {
		cause = league.Saved(cause)
	}
	return max(status, ch.reportEnd(cause))
}

// quoting finds a word or a flag's value that starts with a quote, or a backslash.
var quoting = pattern.Lazy(`(^|[\s=])["']|\\`)

// splitCommand splits a command as a shell does, but only if it seems to be quoted. The client's
// shell has usually removed the quotes already, and the apostrophe in O'Brien is not one.
func splitCommand(command string) ([]string, error) {
	if !quoting().MatchString(command) {
		return strings.Fields(command), nil
	}
	return shlex.Split(command, true)
}

func (c *runningCommand) read() (*arcade.Session, error) {
	session, err := c.ch.server.league.Session(c.ch.visit.Client)
	return session, advise(err)
}

func (c *runningCommand) play() (*arcade.Session, error) {
	visit := c.ch.visit
	if visit.Device == "" {
		return nil, errNoKey
	}
	id, known, err := c.ch.server.league.Identify(visit.Client)
	if err == nil && !known {
		id, err = c.join()
	}
	if err == nil {
		c.game, err = visit.PlayLines(c.Context, id, c.end)
	}
	if err != nil {
		return nil, err
	}
	for _, line := range news.WhileAway(c.game.Missed) {
		fmt.Fprintln(c.Err, printable.String(line))
	}
	c.printNews()
	return c.game.Session, nil
}

const challengeDirections = " To answer, connect with no command."

// printNews prints the player's latest news. It is called between lines of input, so that it interrupts none.
func (c *runningCommand) printNews() {
	if c.game == nil {
		return
	}
	if item := c.game.News.Take(); item != nil {
		text := item.String()
		if news.NeedsDirections(item) {
			text += challengeDirections
		}
		fmt.Fprintln(c.Err, printable.String(text))
	}
}

// join asks for a name or a link code until one is accepted.
func (c *runningCommand) join() (roster.ID, error) {
	l, client := c.ch.server.league, c.ch.visit.Client
	question := "Your key is new here. Your name, or a link code: "
	switch {
	case l.InviteOnly:
		question = "This server is by invitation. Your code: "
	case client.SuggestedName != "":
		question = fmt.Sprintf("Your key is new here. Your name, or a link code (enter for %s): ", client.SuggestedName)
	}
	fmt.Fprintln(c.Out, wording.ChooseKey)
	for prompter := prompt.New(c.In, c.Out); ; {
		answer, err := prompter.Ask(question)
		if err != nil {
			return "", errors.New("the input ended before you had joined")
		}
		player, err := l.Join(client, l.Applicant(client), cmp.Or(strings.TrimSpace(answer), client.SuggestedName))
		if err == nil {
			return player.ID, c.pickTeam(prompter, player.ID)
		}
		fmt.Fprintln(c.Err, wording.Sentence(err))
	}
}

// pickTeam asks a player who has just joined for their team, if they have one to pick.
func (c *runningCommand) pickTeam(prompter *prompt.Prompter, id roster.ID) error {
	session := c.ch.server.league.Arcade.As(id)
	teams := session.LastRead().TeamsToPick(id)
	if len(teams) == 0 {
		return nil
	}
	fmt.Fprintln(c.Out, wording.TeamRule, "You choose yours once.")
	for i, team := range teams {
		fmt.Fprintf(c.Out, "%3d  %s\n", i+1, team)
	}
	for {
		answer, err := prompter.Ask("Your team's number or name (enter for none): ")
		if err != nil {
			return errors.New("the input ended before you had chosen a team")
		}
		answer = strings.TrimSpace(answer)
		named := slices.IndexFunc(teams, func(team string) bool { return lookalike.Key(team) == lookalike.Key(answer) })
		switch number, _ := strconv.Atoi(answer); {
		case answer == "":
			return session.PickTeam(id, "")
		case number >= 1 && number <= len(teams):
			return session.PickTeam(id, teams[number-1])
		case named >= 0:
			return session.PickTeam(id, teams[named])
		}
		fmt.Fprintln(c.Err, "There is no such team.")
	}
}

// lineReader is a command's input. It reads a line at a time, and limits the rate of lines and of rounds.
type lineReader struct {
	ctx          context.Context
	next         func() (string, error)
	onLine       func()
	rounds, pace *rate.Limiter
	rest         string
}

// commandStreams returns a command's streams, and calls onLine after each line of input. If the
// client has a terminal, which it has made raw, an editor echoes and edits the lines.
func (ch *channel) commandStreams(ctx context.Context, onLine func()) (in io.Reader, out, errOut io.Writer) {
	raw := channelWriter{ch, ch}
	l := &lineReader{ctx: ctx, onLine: onLine, rounds: rate.NewLimiter(roundsPerSecond, 1), pace: rate.NewLimiter(linesPerSecond, linesPerSecond)}
	slow := limitedReader{ctx, inputReader{ctx, ch.input}, rate.NewLimiter(lineBytesPerSecond, lineBytesPerSecond)} // for input that never ends a line
	if ch.hasPty {
		e := &editor{
			ctx: ctx, in: bufio.NewReader(slow), out: bufio.NewWriter(raw), dumb: ch.isDumb(),
			columns:  func() int { return int(min(cmp.Or(ch.columns.Load(), 80), math.MaxInt16)) },
			reprints: rate.NewLimiter(reprintsPerSecond, reprintsPerSecond),
		}
		l.next = e.readLine
		return l, e, e
	}
	buffered := bufio.NewReader(slow)
	l.next = func() (string, error) {
		line, err := buffered.ReadSlice('\n')
		if len(line) > 0 {
			return string(line), nil
		}
		return "", err
	}
	return l, raw, channelWriter{ch, ch.Stderr()}
}

func (l *lineReader) Read(p []byte) (_ int, err error) {
	if l.rest == "" {
		if l.rest, err = l.next(); err != nil {
			return 0, err
		}
		l.onLine()
		limit := l.pace
		if _, err := rps.ParseMove(strings.TrimPrefix(l.rest, "\ufeff")); err == nil {
			limit = l.rounds
		}
		if limit.Wait(l.ctx) != nil {
			return 0, io.EOF
		}
	}
	n := copy(p, l.rest)
	l.rest = l.rest[n:]
	return n, nil
}
