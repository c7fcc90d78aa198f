package webclient

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/coder/websocket"

	"roshambo/internal/tools/sshclient"
)

// Live is one of the league's pages, open and following it. It reads only while Next or Await runs.
type Live struct {
	Conn     *websocket.Conn
	End      End      // once the server has sent one
	Messages []string // all but the pings

	lines []string
}

// Watch loads a page, and opens its socket.
func (b *Browser) Watch(path string) (*Live, error) {
	_, html, err := b.Load(path, nil)
	found := version.FindStringSubmatch(html)
	if found == nil {
		return nil, errors.Join(err, fmt.Errorf("that is no page of the league: %s", html))
	}
	return b.WatchAs(path, found[1])
}

// WatchAs opens a page's socket, as a page of some version would.
func (b *Browser) WatchAs(path, pageVersion string) (*Live, error) {
	conn, _, err := websocket.Dial(context.Background(), b.Home+path+"?live="+pageVersion, &websocket.DialOptions{HTTPClient: b.Client, HTTPHeader: b.header()})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	return &Live{Conn: conn}, nil
}

// HTML returns the page's content as it now stands.
func (l *Live) HTML() string { return strings.Join(l.lines, "\n") }

// Next takes one message. An End is an error.
func (l *Live) Next(ctx context.Context) error {
	var u struct {
		Patch struct {
			Length int
			Lines  map[int]string
		}
		End  End
		Ping bool
	}
	_, data, err := l.Conn.Read(ctx)
	if err == nil {
		err = json.Unmarshal(data, &u)
	}
	switch {
	case err != nil:
		return err
	case u.Ping:
		return l.Conn.Write(ctx, websocket.MessageText, []byte("{}"))
	}
	l.Messages, l.End = append(l.Messages, string(data)), u.End
	if u.End != (End{}) {
		return fmt.Errorf("the page was told to %s: %s", u.End.Next, u.End.Text)
	}
	lines := make([]string, u.Patch.Length)
	copy(lines, l.lines)
	for i, line := range u.Patch.Lines {
		lines[i] = line
	}
	l.lines = lines
	return nil
}

// Await reads until the page's HTML holds a text, for at most as long as tests are patient.
func (l *Live) Await(text string) error { return l.AwaitWithin(text, sshclient.Patience) }

// AwaitWithin is Await with a time of its own.
func (l *Live) AwaitWithin(text string, patience time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for !strings.Contains(l.HTML(), text) {
		if err := l.Next(ctx); err != nil {
			return fmt.Errorf("%q did not come: %w; the page is: %s", text, err, l.HTML())
		}
	}
	return nil
}
