package pages

import (
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/news"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/season"
	"roshambo/internal/lobby"
	"roshambo/rps"
)

// What fits a screen in letters that can be read from across a room.
const tvRows, tvTeams, tvEntrants, tvRounds = 8, 6, 12, 3

// How long a cup's winner is shown, and how long while another cup runs.
const crownTime, briefCrownTime = 10 * time.Minute, 20 * time.Second

// tvPage has one scene, and the address for joining.
type tvPage struct {
	Address string
	Turn    time.Duration
	Slides  []bool // true for the one that is up; none during a cup
	scene
}

// scene has one of its fields set, beside its name.
type scene struct {
	Name string

	Final   *Leaders
	Season  *Leaders
	Teams   *Leaders
	Daily   *day
	Next    *nextCup
	Results *results

	Bracket  *section
	Match    *match
	Champion *champion
}

// TV turns to the next slide after each turn. A cup takes the screen over from its draw until its winner has been shown.
func TV(turn time.Duration) Page {
	cam := camera{pause: lobby.PauseBetweenMatches}
	return func(r *Reading) (Content, error) {
		p := tvPage{Address: accounts.AddressOf(r.latest().State).URL, Turn: turn}
		turns, snapshot := int(r.now.UnixNano()/int64(turn)), r.cups()
		r.changesIn(turn - time.Duration(r.now.UnixNano())%turn)
		p.scene = cupScene(r, snapshot, &cam, turns)
		if p.Name == "" {
			standings, err := r.standings()
			if err != nil {
				return Content{}, err
			}
			all, err := finalSlide(r, standings)
			if err != nil {
				return Content{}, err
			}
			all = append(all, slides(r, standings, snapshot)...)
			up := turns % len(all)
			p.scene, p.Slides = all[up], make([]bool, len(all))
			p.Slides[up] = true
		}
		return Content{"tv", "TV", p}, nil
	}
}

// cupScene has no name while there is no cup to show.
func cupScene(r *Reading, snapshot *lobby.CupSnapshot, cam *camera, turns int) scene {
	var running cups.Cup // one with a match under way, if there is a choice
	for _, c := range snapshot.List {
		if _, live := snapshot.LiveMatch(c, cup.Slot{}); c.State == cups.Running && (live || running.Number == 0) {
			running = c
		}
	}
	crowned := justWon(r, snapshot, running.Number != 0)
	if crowned != nil {
		running = cups.Cup{} // the camera stays for the final's last throw, and takes no other match
	}
	switch m := cam.follow(r, snapshot, running); {
	case m != nil:
		return scene{Name: "match", Match: m}
	case crowned != nil:
		return scene{Name: "champion", Champion: crowned}
	case running.Number != 0:
		return scene{Name: "bracket", Bracket: sectionOf(r, snapshot, running, turns)}
	}
	return scene{}
}

type champion struct {
	cupCard
	Beaten   string
	Final    cup.Result
	Trophies int
}

func justWon(r *Reading, snapshot *lobby.CupSnapshot, briefly bool) *champion {
	shownFor := crownTime
	if briefly {
		shownFor = briefCrownTime
	}
	for _, c := range snapshot.List {
		if since := r.now.Sub(c.Ended); c.Holder() != cup.Nobody && since.Abs() < shownFor {
			r.changesIn(shownFor - since)
			final := c.Bracket.At(c.Bracket.Final())
			return &champion{r.card(c), c.Entrant(final.Against(final.Winner)).Name, final.Result, cups.Won(r.latest().State, c.Winner().ID)}
		}
	}
	return nil
}

// section is as much of a bracket as fits: the whole of one for eight players, or one part of a larger one's round.
type section struct {
	cupCard
	Part, Parts int
	Rounds      []round
}

// sectionOf shows the part with the match that comes next or, while none is under way, each part in turn.
func sectionOf(r *Reading, snapshot *lobby.CupSnapshot, c cups.Cup, turns int) *section {
	focus, count := snapshot.Focus(c, "", cup.Slot{}), min(len(c.Bracket), tvRounds)
	first, matches := min(focus.Round, len(c.Bracket)-count), 1<<(count-1)
	parts := len(c.Bracket[first]) / matches
	part := turns % parts
	if snapshot.Status(c, focus) == lobby.UnderWay {
		part = focus.Index / matches
	}
	return &section{r.card(c), part + 1, parts, bracket(snapshot, c, cup.Slot{Round: first, Index: part * matches}, count)}
}

// finalSlide returns last month's table during the first week of the next, and otherwise nothing.
func finalSlide(r *Reading, standings *arcade.Standings) ([]scene, error) {
	final, exists := seasons.In(standings).Holders()
	if !exists || standings.Made.Day() > season.GraceDays {
		return nil, nil
	}
	table, err := finalTable(r, standings.State, final)
	return []scene{{Name: "final", Final: &Leaders{Month: final.Month, Table: seasonTable(within(table, top(tvRows)), final)}}}, err
}

// slides leaves out those with nothing to show, but for the season's and the daily's, which invite.
func slides(r *Reading, standings *arcade.Standings, snapshot *lobby.CupSnapshot) []scene {
	month := leaders(standings, tvRows)
	all := []scene{{Name: "season", Season: &month}}
	if teams := seasons.Teams(standings); len(teams) > 0 {
		all = append(all, scene{Name: "teams", Teams: &Leaders{month.Month, month.Left, teamTable(within(teams, top(tvTeams)))}})
	}
	all = append(all, scene{Name: "daily", Daily: new(dayOf(standings, dailies.Date(standings), top(tvRows)))})
	if at := slices.IndexFunc(snapshot.List, func(c cups.Cup) bool { return c.State == cups.Open }); at >= 0 {
		c := snapshot.List[at]
		all = append(all, scene{Name: "next", Next: &nextCup{r.card(c), within(c.Entrants, top(tvEntrants)), len(c.Entrants) - tvEntrants}})
	}
	if latest := resultsOf(r.lobby().Results, standings.Results); len(latest.Duels)+len(latest.Points) > 0 {
		all = append(all, scene{Name: "results", Results: &latest})
	}
	return all
}

type nextCup struct {
	cupCard
	Named []cups.Entrant
	More  int
}

type results struct {
	Duels  [][2]side
	Points []arcade.Result
}

// resultsOf fills the rows that the duels leave with changes of points.
func resultsOf(duels []news.DuelResult, points []arcade.Result) results {
	all := results{Points: within(points, top(tvRows-len(duels)))}
	for _, d := range duels {
		all.Duels = append(all.Duels, [2]side{
			{Name: d.First, Score: d.Score.Wins, Winner: d.Result.Outcome == rps.Win},
			{Name: d.Second, Score: d.Score.Losses, Winner: d.Result.Outcome == rps.Loss},
		})
	}
	return all
}
