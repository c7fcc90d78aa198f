package web

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/coder/websocket"
	"pgregory.net/rapid"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/internal/tools/webclient"
)

func TestAGameIsResumedTakenOverAndSavedAtAStop(t *testing.T) {
	t.Parallel()
	h := serve(t)
	ada := h.join("Ada")
	must(t, ada.open().press("\r", landmark.Bid).press("\r", "scissors").Conn.CloseNow())
	second := ada.open().press("r", landmark.Rank)
	third := ada.open().press("", landmark.Rank)
	second.ends(ask)
	arcadetest.Equal(t, "rounds", h.player("Ada").Played, 1)
	go h.stop()
	contains(t, third.ends(retry).Text, "stopping", "saved")
}

// dial opens the socket, and returns a hello for it with one part replaced.
func (c client) dial(old, replacement string) (_ *websocket.Conn, hello string) {
	c.t.Helper()
	conn, version, err := c.Dial()
	must(c.t, err)
	c.t.Cleanup(func() { _ = conn.CloseNow() })
	hello = `{"hello":{"version":"` + version + `","page":"p","size":{"columns":80,"rows":24}}}`
	return conn, strings.Replace(hello, old, replacement, 1)
}

func TestABadHelloEndsThatConnection(t *testing.T) {
	t.Parallel()
	h := serve(t)
	ada := h.join("Ada")
	playing := ada.open()
	for _, c := range []struct {
		old, replacement string
		want             next
	}{{`"version":"`, `"version":"older`, reload}, {":80", ":0", ""}, {":24", ":1000000", ""}, {":24", ":-1", ""}, {`"p"`, `""`, ""}, {`{"hello"`, `{"key"`, ""}} {
		conn, hello := ada.dial(c.old, c.replacement)
		page := tab{webclient.Follow(conn), t}
		must(t, page.Send(hello))
		page.ends(c.want)
	}
	playing.press("\r", landmark.Bid)
}

func TestABadMessageEndsThatConnectionAndNothingElse(t *testing.T) {
	t.Parallel()
	h := serve(t)
	ada, bo := h.join("Ada"), h.join("Bo").open()
	ada.open().press("\r", landmark.Bid)
	for _, message := range []string{
		"", "r", "[]", `{"key":"r"}{}`, `{"keys":"r"}`, `{"key":"\u001b"}`, `{"key":"Control"}`, `{"wheel":1000000}`, `{"click":{"x":-1}}`,
		`{"size":{"columns":0,"rows":24}}`, `{"size":{"columns":1000000,"rows":1000000}}`, `{"paste":"` + strings.Repeat("x", maxMessage) + `"}`,
	} {
		page := ada.open().press("", landmark.Bid)
		must(t, page.Send(message))
		page.ends("")
	}
	for _, message := range []string{"{}", `{"ping":true}`, `{"key":"x"}`, `{"size":{"columns":80,"rows":24}}`} {
		flood := ada.open()
		for err := error(nil); err == nil; {
			err = flood.Send(message)
		}
		if end, err := flood.End(); err != nil || next(end.Next) == ask {
			t.Errorf("a flood of %s ended with %v and %v", message, end, err)
		}
	}
	bo.press("\r", landmark.Bid)
	h.stop()
	contains(t, h.log.String(), "malformed", "too long", "too much input")
}

func TestAPageThatSaysNothingIsDropped(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *setUp) { c.web.limits.ping = 50 * time.Millisecond })
	conn, hello := h.join("Ada").dial("", "")
	conn.SetReadLimit(-1)
	must(t, conn.Write(t.Context(), websocket.MessageText, []byte(hello)))
	pings := 0
	for _, data, err := conn.Read(t.Context()); err == nil; _, data, err = conn.Read(t.Context()) {
		pings += strings.Count(string(data), `"ping"`)
	}
	if pings < maxUnanswered {
		t.Errorf("it was dropped after %d pings", pings)
	}
}

func TestAPageThatStopsReadingHoldsNobodyUpAndIsDropped(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *setUp) { c.league.Limits.Stall = time.Second })
	deaf, hello := h.join("Ada").dial("", "")
	deaf.SetReadLimit(-1)
	must(t, deaf.Write(t.Context(), websocket.MessageText, []byte(hello)))
	_, _, err := deaf.Read(t.Context())
	must(t, err)
	var stuck *socket
	for open := range h.sockets.Range {
		stuck = open.(*socket)
	}
	noise := make([]byte, 16<<20) // a game's frames would take minutes to fill the kernel's buffers
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	go func() { _ = stuck.write(noise) }()
	h.join("Bo").open().press("\r", landmark.Bid)
	<-stuck.ctx.Done()
	h.stop()
	contains(t, h.log.String(), "stopped reading")
}

func TestAFullServerSaysSoAndThePageTriesAgain(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *setUp) { c.league.Limits.Connections = 1 })
	_, err := h.league.Admit(h.otherDoor(""))
	must(t, err)
	page, err := h.join("Ada").Open(80, 24)
	must(t, err)
	contains(t, tab{page, t}.ends(retry).Text, "full")
}

func TestSplicesRebuildEveryFrame(t *testing.T) {
	pieces := rapid.SampledFrom([]string{" ", "  ", "█", "▀", "─", "Ada", "李", "★", "\n", "\x1b[1m", "\x1b[0m", "\x1b[38;2;1;2;3m"})
	rapid.Check(t, func(t *rapid.T) {
		var e encoder
		rows := map[int][]run{}
		for range 5 {
			f := action.Frame{Text: strings.Join(rapid.SliceOf(pieces).Draw(t, "frame"), "")}
			f.Pictures = []action.Area{{Width: rapid.IntRange(0, 9).Draw(t, "picture"), Height: 2}}
			var u update
			e.encode(f, &u)
			for _, s := range u.Rows {
				var runs []run
				for i, text := range s.Texts {
					runs = append(runs, run{text, s.Widths[i], e.styles[s.Styles[i]]})
				}
				rows[s.Y] = slices.Replace(rows[s.Y], s.At, s.At+s.Cut, runs...)
			}
			for y := range 100 {
				if want := appendRuns(nil, lineAt(strings.Split(f.Text, "\n"), y), y, f.Pictures); !slices.Equal(rows[y], want) {
					t.Fatalf("row %d is %v, want %v", y, rows[y], want)
				}
			}
			if e.encode(f, new(update)) {
				t.Fatal("the same frame made another update")
			}
		}
	})
}

var sampleInputs = []string{
	`{}`, `{"key":"Enter"}`, `{"key":"é"}`, `{"paste":"a\u001b[2J\nb"}`, `{"click":{"x":3,"y":4}}`, `{"wheel":-1}`, `{"do":"1[enter]play","text":"\u202e"}`,
	`{"size":{"columns":44,"rows":24}}`, `{"dark":false}`, `{"hidden":true}`, `{"go":"season/cup-7"}`, `{"go":"season"}`,
	`{"hello":{"version":"v","page":"p","size":{"columns":1,"rows":1}}}`,
}

func FuzzInput(f *testing.F) {
	for _, message := range sampleInputs {
		f.Add([]byte(message))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		in, err := parseInput(data)
		if err != nil {
			return
		}
		var text string
		switch msg := in.msg().(type) {
		case tea.KeyMsg:
			if text = string(msg.Runes); strings.HasPrefix(fmt.Sprint(msg), "ctrl+") && !msg.Paste {
				t.Errorf("%s is %v", data, msg)
			}
		case action.Perform:
			text = msg.Text
		}
		if strings.ContainsFunc(text, printable.Control) || in.Size != nil && (in.Size.Columns == 0 || in.Size.Rows > maxSide) {
			t.Errorf("%s got through as %+v", data, in)
		}
	})
}

func TestAStepInTheMazeSendsUnderAKilobyte(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ level, columns, rows int }{{1, 45, 35}, {1, 128, 37}, {10, 44, 24}, {10, 128, 37}, {60, 44, 24}, {60, 45, 35}, {60, 128, 37}} {
		h := serve(t)
		ada := h.join("Ada")
		arcadetest.Must(t, h.host.Write(arcade.AsHost(), func(tx *arcade.Tx) error {
			_, err := arcade.Record[dungeonplay.Record]{Name: "dungeon", Version: 2}.Edit(tx, "Ada", func(r *dungeonplay.Record) error {
				r.Best, r.Medals = make([]int64, c.level-1), slices.Repeat([]dungeon.Medal{dungeon.Bronze}, c.level-1)
				return nil
			})
			return err
		}))
		opened, err := ada.Open(c.columns, c.rows)
		must(t, err)
		page, level := tab{opened, t}, dungeon.Numbered(c.level)
		must(t, page.Send(`{"go":"dungeon"}`))
		page.press("", "Level▼").press("\r", landmark.Levels).press("\r", landmark.Maze)
		twin := dungeon.NewGame(level)
		var sizes []int64
		for i, heading := range level.Route()[:25] {
			before := ada.Received.Load()
			key := map[dungeon.Direction]string{dungeon.Up: "w", dungeon.Left: "a", dungeon.Down: "s", dungeon.Right: "d"}[heading]
			if twin.Step(heading); twin.Held() {
				break
			}
			page.press(key, fmt.Sprint("Steps ", i+1, " "))
			sizes = append(sizes, ada.Received.Load()-before)
		}
		if t.Logf("%v: at most %d bytes", c, slices.Max(sizes)); slices.Max(sizes) >= 1000 {
			t.Errorf("the steps took %v bytes", sizes)
		}
	}
}

func TestRandomMessagesBreakNoGame(t *testing.T) {
	t.Parallel()
	h := serve(t)
	ada, dice := h.join("Ada"), rand.New(rand.NewPCG(1, 2))
	h.join("Bo").open()
	keys := append(slices.Sorted(maps.Keys(namedKeys)), strings.Split("rpsyncdmiuolt/!1 李", "")...)
	for _, place := range []string{"today", "season", "daily", "duels", "ladder", "rps", "quabble", "dungeon", "/cup-1", "/cup--1", "/tower", "/play-quabble", "/seal-", "/answer-x"} {
		page, err := ada.Open(80, 24)
		must(t, err)
		_ = page.Send(`{"go":"` + place + `"}`) // the last game may just be ending
		for range 120 {
			var message string
			switch buttons, roll := page.Buttons(), dice.IntN(10); {
			case roll < 3 && len(buttons) > 0:
				message = fmt.Sprintf(`{"do":%q,"text":"<b>7"}`, buttons[dice.IntN(len(buttons))].ID)
			case roll < 6:
				message = fmt.Sprintf(`{"key":%q}`, keys[dice.IntN(len(keys))])
			case roll < 7:
				message = fmt.Sprintf(`{"click":{"x":%d,"y":%d}}`, dice.IntN(90), dice.IntN(30))
			case roll < 8:
				message = fmt.Sprintf(`{"size":{"columns":%d,"rows":%d}}`, 35+dice.IntN(250), 18+dice.IntN(70))
			default:
				message = sampleInputs[dice.IntN(len(sampleInputs))]
			}
			if page.Send(message) != nil { // it has quit the game
				break
			}
		}
		_ = page.Conn.Close(websocket.StatusNormalClosure, "") // which waits until the server has read it all
	}
	h.stop()
	lacks(t, h.log.String(), "panic", "level=ERROR", "malformed")
}
