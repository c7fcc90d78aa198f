// Package webclient plays on a server on loopback as the game's page does, for tests and tools.
package webclient

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"roshambo/internal/terminal/cells"
	"roshambo/internal/tools/sshclient"
)

// Browser has cookies of its own.
type Browser struct {
	*http.Client
	Home     string        // ends in a slash
	Received *atomic.Int64 // bytes, as they came over the network
}

// New returns a browser that reaches a league's home at a loopback address, from 127.0.0.host.
func New(home, address string, host byte) *Browser {
	jar, _ := cookiejar.New(nil) // it fails for no options
	received := new(atomic.Int64)
	dial := func(context.Context, string, string) (net.Conn, error) {
		conn, err := sshclient.Connect(address, host)
		return counted{conn, received}, err
	}
	return &Browser{&http.Client{Jar: jar, Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}, home, received}
}

type counted struct {
	net.Conn
	bytes *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.bytes.Add(int64(n))
	return n, err
}

func (b *Browser) header() http.Header {
	home, _ := url.Parse(b.Home) // a request reports the fault
	return http.Header{"Origin": {home.Scheme + "://" + home.Host}}
}

// Load gets a page or, with a form, posts that. It follows redirects, and returns the last answer with its text.
func (b *Browser) Load(path string, form url.Values) (*http.Response, string, error) {
	request, err := http.NewRequest(http.MethodGet, b.Home+path, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, "", err
	}
	if form != nil {
		request.Method, request.Header = http.MethodPost, b.header()
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	answer, err := b.Do(request)
	if err != nil {
		return nil, "", err
	}
	defer answer.Body.Close()
	text, err := io.ReadAll(answer.Body)
	return answer, string(text), err
}

var version = regexp.MustCompile(`/static/(\w+)/`)

// Dial opens the game's socket, and returns it with the version that a page would say.
func (b *Browser) Dial() (_ *websocket.Conn, pageVersion string, _ error) {
	_, html, err := b.Load("", nil)
	found := version.FindStringSubmatch(html)
	if found == nil {
		return nil, "", errors.Join(err, fmt.Errorf("that is no page of the game: %s", html))
	}
	conn, _, err := websocket.Dial(context.Background(), b.Home+"play", &websocket.DialOptions{HTTPClient: b.Client, HTTPHeader: b.header(), CompressionMode: websocket.CompressionNoContextTakeover})
	return conn, found[1], err
}

// Join fills in the form that joins, and returns the page that follows.
func (b *Browser) Join(name string) (html string, err error) {
	if _, _, err = b.Load("", nil); err == nil {
		_, html, err = b.Load("join", url.Values{"name": {name}})
	}
	return html, err
}

// Button is one of the pad's.
type Button struct{ ID, Label string }

// End is a page's last message.
type End struct{ Next, Text string }

type update struct {
	Rows []struct {
		Y, At, Cut int
		Texts      []string
		Widths     []int
	}
	Pad  *struct{ Buttons, More []Button }
	End  End
	Ping bool
}

// Page is an open page of the game.
type Page struct {
	Conn  *websocket.Conn
	news  chan struct{}
	ended chan struct{}

	mu      sync.Mutex
	rows    map[int][]string
	buttons []Button
	end     End
}

// Open opens the game in a window of some cells.
func (b *Browser) Open(columns, rows int) (*Page, error) {
	conn, version, err := b.Dial()
	if err != nil {
		return nil, err
	}
	// The hello goes first, since Follow closes the socket as soon as it reads a refusal.
	hello := fmt.Sprintf(`{"hello":{"version":%q,"page":"%p","size":{"columns":%d,"rows":%d},"dark":true}}`, version, conn, columns, rows)
	err = conn.Write(context.Background(), websocket.MessageText, []byte(hello))
	return Follow(conn), err
}

// Follow draws what comes on a socket.
func Follow(conn *websocket.Conn) *Page {
	p := &Page{Conn: conn, news: make(chan struct{}, 1), ended: make(chan struct{}), rows: map[int][]string{}}
	conn.SetReadLimit(-1)
	go func() {
		defer close(p.ended)
		defer conn.CloseNow() //nolint:errcheck // it may be closed already
		for p.end == (End{}) {
			var u update
			_, data, err := conn.Read(context.Background())
			if err != nil || json.Unmarshal(data, &u) != nil || u.Ping && p.Send("{}") != nil {
				return
			}
			p.apply(u)
		}
	}()
	return p
}

func (p *Page) apply(u update) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range u.Rows {
		for i, text := range s.Texts {
			if (cells.Run{Text: text}).Repeats() {
				s.Texts[i] = strings.Repeat(text, s.Widths[i])
			}
		}
		p.rows[s.Y] = slices.Replace(p.rows[s.Y], s.At, s.At+s.Cut, s.Texts...)
	}
	if u.Pad != nil {
		p.buttons = slices.Concat(u.Pad.Buttons, u.Pad.More)
	}
	p.end = u.End
	select {
	case p.news <- struct{}{}:
	default:
	}
}

// Send sends a message as it is.
func (p *Page) Send(message string) error {
	return p.Conn.Write(context.Background(), websocket.MessageText, []byte(message))
}

// Type sends keys as a terminal writes them: letters, enter, tab, esc and the left arrow.
func (p *Page) Type(keys string) (err error) {
	for _, key := range strings.ReplaceAll(keys, "\x1b[D", "←") {
		name, named := map[rune]string{'\r': "Enter", '\t': "Tab", '\x1b': "Escape", '←': "ArrowLeft"}[key]
		if !named {
			name = string(key)
		}
		err = errors.Join(err, p.Send(fmt.Sprintf(`{"key":%q}`, name)))
	}
	return err
}

// Buttons returns those of the pad, and then those behind it.
func (p *Page) Buttons() []Button {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.buttons
}

// Tap presses the button with a label.
func (p *Page) Tap(label string) error {
	buttons := p.Buttons()
	at := slices.IndexFunc(buttons, func(b Button) bool { return b.Label == label })
	if at < 0 {
		return fmt.Errorf("there is no %q among %v", label, buttons)
	}
	return p.Send(fmt.Sprintf(`{"do":%q}`, buttons[at].ID))
}

// Screen returns the rows and then the buttons' labels, with each run of spaces and line ends as one space.
func (p *Page) Screen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	var words []string
	for y := range len(p.rows) {
		words = append(words, strings.Fields(strings.Join(p.rows[y], ""))...)
	}
	for _, b := range p.buttons {
		words = append(words, b.Label)
	}
	return strings.Join(words, " ")
}

// Await waits until the page shows a text.
func (p *Page) Await(text string) error {
	timeout := time.NewTimer(sshclient.Patience)
	defer timeout.Stop()
	for over := false; !strings.Contains(p.Screen(), text); {
		if over {
			return fmt.Errorf("%q did not come; the page shows: %s", text, p.Screen())
		}
		select {
		case <-p.news:
		case <-p.ended:
			over = true
		case <-timeout.C:
			over = true
		}
	}
	return nil
}

// End waits for the socket to close, and returns the last message's end, which is empty if the page was dropped.
func (p *Page) End() (End, error) {
	select {
	case <-p.ended:
		return p.end, nil
	case <-time.After(sshclient.Patience):
		return End{}, errors.New("the socket stayed open")
	}
}
