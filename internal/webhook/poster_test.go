package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/outbox"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// league is a poster and its chat, on a clock that starts on Saturday 1 January 2000 and moves only when a test sleeps.
type league struct {
	*arcadetest.Window
	t    *testing.T
	stop func()

	noDailyPost bool
	offset      atomic.Int64 // of the league's clock

	mu     sync.Mutex
	log    bytes.Buffer
	tries  []string // each with its time
	answer func(context.Context) error
}

func inLeague(t *testing.T, test func(*league)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		l := &league{t: t}
		l.Window = arcadetest.Open(t, nil, func(c *arcade.Config) {
			c.Log = slog.New(slog.NewTextHandler(l, nil))
			c.Now = func() time.Time { return time.Now().Add(time.Duration(l.offset.Load())) }
		})
		arcadetest.Must(t, l.SetZone("UTC"))
		l.start()
		defer func() { l.stop() }()
		test(l)
	})
}

func (l *league) start() {
	ctx, cancel := context.WithCancel(l.t.Context())
	var running sync.WaitGroup
	running.Go(func() { Run(ctx, l.Arcade, Options{l, l.noDailyPost}) })
	l.stop = func() {
		cancel()
		running.Wait()
	}
	synctest.Wait()
}

func (l *league) restartAfter(wait time.Duration) {
	l.stop()
	time.Sleep(wait)
	l.Window = l.Reopen()
	l.start()
}

func (l *league) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.log.Write(line)
}

func (l *league) Post(ctx context.Context, m Message) (Status, error) {
	l.mu.Lock()
	l.tries = append(l.tries, time.Now().UTC().Format("Mon 15:04:05 ")+m.Text+m.Link.ending())
	answer := l.answer
	l.mu.Unlock()
	if answer == nil {
		return 200, nil
	}
	return 0, answer(ctx)
}

func (l *league) answers(answer func(context.Context) error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.answer = answer
}

func (l *league) fails(err error) { l.answers(func(context.Context) error { return err }) }

func (l *league) add(name string, in time.Duration, weekly bool) cups.Cup {
	c, err := cups.Create(l.Session, name, time.Now().Add(in), weekly)
	arcadetest.Must(l.t, err)
	return c
}

// after lets time pass, and requires the tries since the last call to begin as given.
func (l *league) after(wait time.Duration, want ...string) {
	l.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	same := len(l.tries) == len(want)
	for i := range min(len(want), len(l.tries)) {
		same = same && strings.HasPrefix(l.tries[i], want[i])
	}
	if !same {
		l.t.Errorf("got %q, want %q", l.tries, want)
	}
	l.tries = nil
}

func (l *league) logged(text string) {
	l.t.Helper()
	l.mu.Lock()
	defer l.mu.Unlock()
	if !strings.Contains(l.log.String(), text) {
		l.t.Errorf("%s is not in the log:\n%s", text, &l.log)
	}
}

func TestACupIsPostedWhenAddedBeforeItAndWhenWon(t *testing.T) {
	inLeague(t, func(l *league) {
		_, err := l.Rename("Ada", "<!channel>")
		arcadetest.Must(t, err)
		c := l.add("@all [a](b)", time.Hour, true)
		for _, id := range []roster.ID{"Ada", "Bo"} {
			_, err = cups.Join(l.As(id).Session, id, "")
			arcadetest.Must(t, err)
		}
		l.after(time.Minute, "Sat 00:00:01 A new cup: ﹫all ［a］(b) starts on Sat 1 Jan 2000 01:00 UTC, in 1 hour, and then every week. "+howToJoin)
		l.restartAfter(0)
		l.after(59*time.Minute, "Sat 00:45:00 Coming up: ﹫all ［a］(b) starts in 15 minutes, at 01:00 UTC. "+howToJoin+"\nJoined so far: ‹!channel› and Bo.")
		c, err = cups.Draw(l.Referee().Session, c.Number, []roster.ID{"Ada", "Bo"})
		arcadetest.Must(t, err)
		_, err = cups.Walkover(l.Referee().Session, c, cup.Slot{}, nil)
		arcadetest.Must(t, err)
		l.after(time.Minute, "Sat 01:00:01 We have a winner: ‹!channel› takes ﹫all ［a］(b), a cup of 2, after a final against Bo!")
		l.restartAfter(time.Minute)
		l.after(7*24*time.Hour, "Mon 09:00:00 League news since Mon 27 Dec 1999", "Sat 00:45:00 Coming up")
	})
}

func TestACupThatIsAddedLateIsPostedOnce(t *testing.T) {
	inLeague(t, func(l *league) {
		l.add("A", 10*time.Minute, false)
		l.add("B", 11*time.Minute, false)
		l.after(time.Hour, "Sat 00:00:01 A new cup: A", "Sat 00:00:02 A new cup: B")
	})
}

func TestACupAddedWithNoServerIsPostedByTheNext(t *testing.T) {
	inLeague(t, func(l *league) {
		l.stop()
		l.add("Missed", time.Minute, false)
		l.add("Cup", 5*time.Hour, false)
		if saved := arcadetest.SavedRecords(t, l.Dir); strings.Contains(saved, "added") {
			t.Errorf("something was queued: %s", saved)
		}
		l.restartAfter(time.Hour)
		l.after(time.Hour, "Sat 01:00:00 A new cup: Cup")
	})
}

func TestPausesGrowAcrossARestartAndRetryAfterIsKept(t *testing.T) {
	inLeague(t, func(l *league) {
		l.fails(&Error{Cause: "the chat answered 500"})
		l.add("Cup", 5*time.Hour, false)
		l.after(20*time.Second, "Sat 00:00:01", "Sat 00:00:06", "Sat 00:00:16")
		l.logged(`msg="post failed" post="cup 1 added" error="the chat answered 500" again_in=20s`)
		l.restartAfter(time.Second)
		l.after(40*time.Minute, "Sat 00:00:36", "Sat 00:01:16", "Sat 00:02:36", "Sat 00:05:16", "Sat 00:10:36", "Sat 00:20:36", "Sat 00:30:36")
		l.fails(&Error{RetryAfter: 2 * time.Hour})
		l.after(time.Minute, "Sat 00:40:36")
		l.answers(nil)
		l.add("Other", 6*time.Hour, false)
		l.after(3*time.Hour, "Sat 02:40:36 A new cup: Cup starts on Sat 1 Jan 2000 05:00 UTC, in 2 h 20 min", "Sat 02:40:37 A new cup: Other")
	})
}

func TestAPostThatIsStaleOrRefusedIsDropped(t *testing.T) {
	for name, test := range map[string]struct {
		failure Error
		cancel  bool
		log     string
	}{
		"refused":   {Error{Cause: "404", Final: true}, false, "error=404"},
		"stale":     {Error{RetryAfter: time.Hour}, false, `error="it is stale"`},
		"cancelled": {Error{RetryAfter: 2 * time.Minute}, true, `error="it is stale"`},
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(l *league) {
				l.fails(&test.failure)
				l.add("Cup", 10*time.Minute, false)
				l.after(time.Minute, "Sat 00:00:01")
				if l.answers(nil); test.cancel {
					_, err := cups.Cancel(l.Session, "Cup")
					arcadetest.Must(t, err)
					l.after(time.Hour, "Sat 00:02:01 Called off")
				}
				l.after(24 * time.Hour)
				l.logged(`msg="post dropped" post="cup 1 added" ` + test.log)
			})
		})
	}
}

func TestAChatThatHangsHoldsUpNeitherASaveNorAStop(t *testing.T) {
	inLeague(t, func(l *league) {
		l.answers(func(ctx context.Context) error {
			<-ctx.Done()
			return ctx.Err()
		})
		l.add("Cup", time.Hour, false)
		l.after(2*time.Second, "Sat 00:00:01")
		l.add("Other", time.Hour, false)
		l.answers(nil)
		l.restartAfter(0)
		l.after(time.Minute, "Sat 00:00:08 A new cup: Cup", "Sat 00:00:09 A new cup: Other")
	})
}

func TestAPostUnderWayAtAStopIsNotMadeTwice(t *testing.T) {
	inLeague(t, func(l *league) {
		l.answers(func(ctx context.Context) error {
			time.Sleep(grace / 2)
			return ctx.Err()
		})
		l.add("Cup", time.Hour, false)
		l.after(time.Second, "Sat 00:00:01")
		l.restartAfter(0)
		l.after(10 * time.Minute)
	})
}

func TestAPostIsNotRepeatedWhileNothingCanBeSaved(t *testing.T) {
	inLeague(t, func(l *league) {
		l.answers(func(context.Context) error {
			time.Sleep(time.Second)
			return nil
		})
		l.add("Cup", time.Hour, false)
		l.after(time.Second, "Sat 00:00:01")
		mend := arcadetest.BreakSaving(t, l.Dir)
		l.after(10 * time.Minute)
		mend()
		l.after(10 * time.Minute)
		l.logged("msg=outbox")
	})
}

func TestAYearHasADigestEachMondayMorningAndASmallOutbox(t *testing.T) {
	inLeague(t, func(l *league) {
		arcadetest.Must(t, l.SetZone("Europe/Berlin"))
		l.noDailyPost = true // which saves the test 200 days' transactions
		l.restartAfter(0)
		var want []string
		for week := range 52 {
			hour := 8
			if week >= 12 && week < 43 { // summer time
				hour = 7
			}
			want = append(want, fmt.Sprintf("Mon %02d:00:00 League news", hour))
		}
		l.after(52*7*24*time.Hour, want...)
		box, err := outbox.Of(l.LastRead())
		arcadetest.Must(t, err)
		arcadetest.Equal(t, "the keys kept", append(box.Waiting, box.Done...), []outbox.Key{"final table of 2000-11", "digest of 2000-12-04", "digest of 2000-12-11", "digest of 2000-12-18", "digest of 2000-12-25"})
	})
}

func TestAFinalTableIsPostedOnceWhetherOrNotTheServerRanAtMidnight(t *testing.T) {
	for downtime, when := range map[time.Duration]string{0: "Tue 00:00:00", 26 * time.Hour: "Tue 12:00:00"} {
		inLeague(t, func(l *league) {
			_, err := l.Rename("Bo", "@all")
			arcadetest.Must(t, err)
			arcadetest.Duel(t, l.Window, "Bo", "Ada", "ppp", "rrr")
			l.after(30*24*time.Hour+10*time.Hour, "Mon", "Mon", "Mon", "Mon", "Mon")
			l.restartAfter(downtime)
			l.after(24*time.Hour, when+" The final table: ﹫all is the champion of January 2000.\n- 1st: ﹫all, 25 points")
			l.restartAfter(time.Minute)
			l.after(24 * time.Hour)
		})
	}
}

func (l *league) servedAt(url string) {
	_, err := accounts.SetAddress(l.Session, accounts.Address{URL: url, SSHHost: "box", SSHPort: 2323})
	arcadetest.Must(l.t, err)
}

func TestEachPostEndsWithTheWayIn(t *testing.T) {
	const url = "https://games.example/rps/"
	for address, want := range map[string][]string{
		url: {
			"Join: " + url + "cups/1", "Join: " + url + "cups/1", "The bracket: " + url + "cups/1", "Join: " + url + "cups/2", "Other cups: " + url + "cups",
			"The season: " + url + "season", "Play: " + url, "The whole table: " + url + "season/2000-01",
		},
		"": {"To play: ssh -p 2323 box"},
	} {
		inLeague(t, func(l *league) {
			l.servedAt(address)
			c := l.add("Cup", time.Hour, false)
			l.join("Ada", "Bo")
			time.Sleep(time.Hour)
			c, err := cups.Draw(l.Referee().Session, c.Number, []roster.ID{"Ada", "Bo"})
			arcadetest.Must(t, errors.Join(err, failure(cups.Walkover(l.Referee().Session, c, cup.Slot{}, nil))))
			time.Sleep(time.Minute)
			l.add("Other", time.Hour, false)
			time.Sleep(time.Minute)
			arcadetest.Must(t, failure(cups.Cancel(l.Session, "Other")))
			time.Sleep(2 * 24 * time.Hour)
			l.daily("Ada", 50)
			time.Sleep(30 * 24 * time.Hour)
			l.stop()
			var endings []string
			for _, try := range l.tries {
				endings = append(endings, try[strings.LastIndex(try, "\n\n")+2:])
			}
			arcadetest.Equal(t, "the endings", distinct(endings), distinct(want))
		})
	}
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }

func failure[T any](_ T, err error) error { return err }

func (l *league) join(players ...roster.ID) {
	for _, id := range players {
		arcadetest.Must(l.t, failure(cups.Join(l.As(id).Session, id, "")))
	}
}

type partEvent struct {
	Date  string `json:"date"`
	Part  string `json:"part"`
	Score int    `json:"score"`
}

func (partEvent) Kind() arcade.Kind { return "daily" }

func (l *league) daily(id roster.ID, score int) {
	event := partEvent{l.Now().Format(time.DateOnly), "bout", score}
	arcadetest.Must(l.t, l.Session.Write(arcade.AsHost(), func(tx *arcade.Tx) error { return tx.Log(arcade.Player{ID: id}, event) }))
}

func TestAWeekdayMorningHasOnePostIfThereIsSomethingToSay(t *testing.T) {
	const day = 24 * time.Hour
	inLeague(t, func(l *league) {
		arcadetest.Must(t, errors.Join(failure(l.Add("1. FC")), failure(l.Add("Di"))))
		l.daily("Ada", 10)
		l.after(2*day + time.Hour) // the weekend
		for id, score := range map[roster.ID]int{"Ada": 40, "Bo": 60, "1. FC": 50, "Di": 30} {
			l.daily(id, score)
		}
		l.after(day, "Mon 09:00:00 League news")
		l.daily("Di", 99) // before Tuesday's post
		l.after(day, "Tue 09:00:00 Best in yesterday's daily: Bo (60), 1․ FC (50) and Ada (40).")
		l.after(2*day, "Wed 09:00:00 Best in yesterday's daily: Di (99).") // and Thursday has nothing
		for _, to := range []roster.ID{"Bo", "Di"} {
			arcadetest.Must(t, duels.SealHand(l.As("Ada").Session, "Ada", to, make([]rps.Move, duel.HandSize)))
		}
		l.after(3*day, "Fri 09:00:00 Sealed hands wait for an answer from Bo and Di.")
		l.noDailyPost = true
		l.restartAfter(0)
		l.after(3*day, "Mon 09:00:00 League news")
	})
}

func TestACupThatIsMovedCalledOffOrCancelledIsPosted(t *testing.T) {
	inLeague(t, func(l *league) {
		l.add("Cup", time.Hour, true)
		l.after(50*time.Minute, "Sat 00:00:01 A new cup", "Sat 00:45:00 Coming up: Cup starts in 15 minutes, at 01:00 UTC. "+howToJoin+"\nNobody has joined yet.")
		c, err := cups.Reschedule(l.Session, "Cup", time.Now().Add(70*time.Minute), false)
		arcadetest.Must(t, err)
		l.after(70*time.Minute,
			"Sat 00:50:01 Moved: Cup now starts on Sat 1 Jan 2000 02:00 UTC, in 1 h 10 min, and not on Sat 1 Jan 2000 01:00 UTC. The later weeks stay as they were.",
			"Sat 01:45:00 Coming up")
		arcadetest.Must(t, failure(cups.Draw(l.Referee().Session, c.Number, nil)))
		l.after(time.Hour, "Sat 02:00:01 Called off: Cup of Sat 1 Jan 2000 02:00 UTC, since fewer than two were there.")
		arcadetest.Must(t, failure(cups.Reschedule(l.Session, "Cup", time.Now().Add(time.Hour), true)))
		l.after(time.Minute, "Sat 03:00:01 Moved: Cup now starts on Sat 1 Jan 2000 04:00 UTC, in 1 hour, and not on Sat 8 Jan 2000 01:00 UTC. The later weeks move too.")
		arcadetest.Must(t, failure(cups.Cancel(l.Session, "Cup")))
		l.after(time.Minute, "Sat 03:01:01 Called off: Cup of Sat 1 Jan 2000 04:00 UTC, since the host cancelled it. So are its later weeks.")
		l.restartAfter(time.Minute)
		l.after(24 * time.Hour)
	})
}

func TestOnlyACallOffThatWasPostedIsTakenBack(t *testing.T) {
	for ahead, want := range map[time.Duration][]string{
		2 * time.Hour:       {"Sat 00:01:01 Called off: Cup of Sat 1 Jan 2000 01:00 UTC, since no server was running.", "Sat 00:02:01 On after all: Cup starts on Sat 1 Jan 2000 01:00 UTC"},
		14 * 24 * time.Hour: nil,
	} {
		inLeague(t, func(l *league) {
			l.add("Cup", time.Hour, false)
			l.after(time.Minute, "Sat 00:00:01 A new cup")
			for _, offset := range []time.Duration{ahead, 0} {
				l.offset.Store(int64(offset))
				arcadetest.Must(t, cups.CatchUp(l.Referee().Session))
				time.Sleep(time.Minute)
			}
			l.after(0, want...)
		})
	}
}

func TestBansThatCorrectAFinalTableArePostedOnce(t *testing.T) {
	inLeague(t, func(l *league) {
		for _, name := range []string{"Cy", "Di"} {
			added, err := l.Add(name)
			arcadetest.Must(t, err)
			arcadetest.Duel(t, l.Window, "Bo", added.ID, "ppp", "rrr")
		}
		arcadetest.Duel(t, l.Window, "Ada", "Bo", "ppp", "rrr")
		l.after(31*24*time.Hour, "Mon", "Mon", "Mon", "Mon", "Mon", "Tue 00:00:00 The final table: Bo is the champion")
		for _, id := range []roster.ID{"Cy", "Di"} {
			_, _, err := accounts.Ban(l.t.Context(), l.Session, id)
			arcadetest.Must(t, errors.Join(err, digest.NoteLeaders(l.t.Context(), l.Referee().Session)))
			l.after(time.Minute)
		}
		l.after(48*time.Hour, "Tue 00:06:00 Corrected after a ban: Ada is the champion of January 2000.\n- 1st: Ada, 25 points")
	})
}

func TestAFinalTableHasItsTeamsAndIsPostedAgainAfterABan(t *testing.T) {
	inLeague(t, func(l *league) {
		l.stop()
		l.daily("Ada", 90)
		l.daily("Bo", 50)
		arcadetest.Must(t, errors.Join(failure(l.SetTeam("Ada", "+ plus")), failure(l.SetTeam("Bo", "R&D"))))
		l.restartAfter(31 * 24 * time.Hour)
		l.after(time.Hour, "Tue 00:00:00 The final table: Ada is the champion of January 2000.\n- 1st: Ada, 25 points\n- 2nd: Bo, 18 points\n\n"+
			"Teams\n- 1st: ＋ plus, 25 points\n- 2nd: R&D, 18 points")
		_, _, err := accounts.Ban(l.t.Context(), l.Session, "Ada")
		arcadetest.Must(t, errors.Join(err, digest.NoteLeaders(l.t.Context(), l.Referee().Session)))
		l.after(time.Hour, "Tue 01:05:00 Corrected after a ban: Bo is the champion of January 2000.\n- 1st: Bo, 25 points\n\nTeams\n- 1st: R&D, 25 points")
		_, _, err = accounts.Ban(l.t.Context(), l.Session, "Bo")
		arcadetest.Must(t, errors.Join(err, digest.NoteLeaders(l.t.Context(), l.Referee().Session)))
		l.after(time.Hour, "Tue 02:05:00 Corrected after a ban: January 2000 has no champion.")
	})
}
