package cli

import (
	"encoding/json"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/profiles"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

type (
	profileJSON struct {
		playerJSON
		Rank          int                          `json:"rank"`
		Rounds        int                          `json:"recorded_rounds"`
		Seeded        int                          `json:"seeded_rounds"`
		Opponents     map[opponent.Name]recordJSON `json:"opponents"`
		PointsHistory []int64                      `json:"points_history"`
		BestStreak    int                          `json:"best_streak"`
		Streak        *streakJSON                  `json:"current_streak"`
		BiggestWin    int64                        `json:"biggest_win"`
		Moves         map[rps.Move]int             `json:"moves,omitzero"`
		EnoughRounds  bool                         `json:"enough_rounds"`
		Habits        []habitJSON                  `json:"habits,omitzero"`
		Private       bool                         `json:"private,omitzero"`
		Games         map[string]gameJSON          `json:"games"`
		Form          *formJSON                    `json:"form,omitzero"`
	}
	formJSON struct {
		Provisional bool             `json:"provisional"`
		Moves       map[rps.Move]int `json:"moves"`
		Openings    map[rps.Move]int `json:"openings"`
		HeadToHead  *headToHeadJSON  `json:"head_to_head,omitzero"`
		Latest      []duelJSON       `json:"latest"`
		Throws      int              `json:"throws"`
		Habits      []habitJSON      `json:"habits"`
	}
	headToHeadJSON struct {
		Wins   int `json:"won"`
		Losses int `json:"lost"`
		Draws  int `json:"drawn"`
	}
	duelJSON struct {
		Against string `json:"against"`
		Outcome string `json:"outcome"`
		Won     int    `json:"won"`
		Lost    int    `json:"lost"`
	}
	gameJSON struct {
		Rank    int                    `json:"rank"`
		Figures map[string]json.Number `json:"figures"`
		Facts   []factJSON             `json:"facts,omitzero"`
	}
	factJSON struct {
		Label string `json:"label"`
		Text  string `json:"text"`
	}
	recordJSON struct {
		Wins   int `json:"won"`
		Losses int `json:"lost"`
		Ties   int `json:"tied"`
	}
	streakJSON struct {
		Outcome string `json:"outcome"`
		Length  int    `json:"length"`
	}
	habitJSON struct {
		Habit string `json:"habit"`
		Times int    `json:"times"`
		Of    int    `json:"of"`
	}
)

func toProfileJSON(p profiles.Profile) profileJSON {
	out := profileJSON{
		playerJSON: toPlayerJSON(p.Player.Player), Rank: p.Rank, Rounds: p.Rounds, Seeded: p.Seeded,
		Opponents: map[opponent.Name]recordJSON{}, PointsHistory: append([]int64{}, p.Points...),
		BestStreak: p.BestStreak, BiggestWin: p.BiggestWin,
		EnoughRounds: p.Rounds >= rps.RoundsForHabits, Private: p.Private, Games: map[string]gameJSON{},
	}
	if p.Rounds > 0 {
		out.Streak = &streakJSON{p.Streak.Outcome.String(), p.Streak.Length}
	}
	for name, score := range p.Against {
		out.Opponents[name] = recordJSON(score)
	}
	for _, game := range p.Games {
		out.Games[game.Game.Name] = toGameJSON(game)
	}
	if len(p.Form.Latest) > 0 {
		out.Form = toFormJSON(p.Form)
	}
	if p.Private {
		return out
	}
	out.Moves, out.Habits = map[rps.Move]int{}, []habitJSON{}
	for move, count := range p.Moves {
		out.Moves[rps.Move(move)] = count
	}
	for _, tell := range p.Tells {
		out.Habits = append(out.Habits, habitJSON(tell))
	}
	return out
}

func toGameJSON(game arcade.Summary) gameJSON {
	out := gameJSON{Rank: game.Rank, Figures: map[string]json.Number{}}
	for i, column := range game.Game.Columns {
		out.Figures[column.Key()] = column.Number(game.Values[i])
	}
	for _, fact := range game.Facts {
		out.Facts = append(out.Facts, factJSON(fact))
	}
	return out
}

func toFormJSON(form duels.Form) *formJSON {
	out := &formJSON{Provisional: form.Provisional, HeadToHead: (*headToHeadJSON)(form.Met), Throws: form.Throws, Habits: []habitJSON{}}
	out.Moves, out.Openings = map[rps.Move]int{}, map[rps.Move]int{}
	for move := range rps.Move(3) {
		out.Moves[move], out.Openings[move] = form.Moves[move], form.Openings[move]
	}
	for _, past := range form.Latest {
		out.Latest = append(out.Latest, duelJSON{past.Against, past.Word(), past.Score.Wins, past.Score.Losses})
	}
	for _, tell := range form.Tells {
		out.Habits = append(out.Habits, habitJSON(tell))
	}
	return out
}
