package ui

import (
	"strings"
	"testing"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/duel"
)

func titles(items ...news.Item) (titles []string) {
	for _, item := range items {
		titles = append(titles, "roshambo: "+item.String())
	}
	return titles
}

func TestTheBellRingsAtMostOnceInTenSeconds(t *testing.T) {
	t.Parallel()
	inOffice(t, looks["dark"], 80, 24, threePlayers, func(o *office) {
		bo := o.play("ada: down c; 9s; cy: up c; bo:")
		for _, item := range []news.Item{news.HandSealed{From: "Ada"}, news.CupBegun{Cup: "Cup"}, news.MatchReady{Against: "Cy"}} {
			o.play("10s")
			bo.env.Member.News.Put(item)
			o.settle()
		}
		arcadetest.Equal(t, "the titles", bo.rings, titles(news.Challenge{From: "Ada"}, news.CupBegun{Cup: "Cup"}, news.MatchReady{Against: "Cy"}))
	})
}

func TestTheBellCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	inOffice(t, looks["dark"], 80, 24, threePlayers, func(o *office) {
		bo := o.play("bo: b")
		o.play("ada: down c; bo:").tells(news.Challenge{From: "Ada"})
		account, err := accounts.Read(bo.env.Session, "Bo")
		bo.must(err)
		arcadetest.Equal(t, "what is remembered", account.BellOff, true)
		o.play("bo: b; cy: up c")
		arcadetest.Equal(t, "the titles", bo.rings, titles(news.Challenge{From: "Cy"}))
	})
}

func TestANoticeCutsAWideNameAndKeepsItsEnd(t *testing.T) {
	t.Parallel()
	name := strings.Repeat("山", 30)
	items := []news.Item{
		news.Challenge{From: name}, news.Rematch{From: name}, news.Accepted{By: name},
		news.HandSealed{From: name}, news.HandDeclined{By: name}, news.HandEnded{Other: name, Result: duel.Result{Ending: duel.Lapsed}},
		news.MatchReady{Against: name}, news.CupBegun{Cup: name}, news.CupCalledOff{Cup: name, Why: "the host cancelled it"},
	}
	inOffice(t, looks["dark"], 60, 20, threePlayers, func(o *office) {
		for _, script := range []string{"ada: g", "ada: ?"} {
			r := o.play(script)
			for _, item := range items {
				r.showNews(item)
				r.news = nil // none of this has happened
				_, end, _ := strings.Cut(r.notice.Text, name)
				r.shows("山…" + end)
			}
		}
	})
}

func TestANoticeEndsWithWhatItTellsOf(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ told, text, over string }{
		"a challenge that is withdrawn": {"bo: ?; ada: down c", "Ada challenges you!", "ada: esc"},
		"a challenge that lapses":       {"bo: ?; ada: down c", "Ada challenges you!", "3m"},
		"a rematch":                     {adaWinsDuel + "ada: enter; bo:", "Ada wants a rematch!", "ada: esc"},
		"a duel":                        {"bo: up c ?; ada: down c", "The duel is on!", "ada: esc y"},
		"a cup's match":                 {"bo: u enter esc ?; cy: u enter; 1h", "Cup match against Cy!", "cy: enter esc; 119s; 2s"},
	} {
		t.Run(name, func(t *testing.T) {
			inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
				o.addCup()
				o.play(c.told + "; bo:").shows(c.text)
				o.play(c.over + "; bo:").hides(c.text)
			})
		})
	}
}
