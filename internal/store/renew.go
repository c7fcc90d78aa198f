package store

import (
	"iter"

	"roshambo/internal/store/legacy"
)

// renewedHistory passes each line of a query through package legacy.
func (f *Folder) renewedHistory(q Query) iter.Seq2[Line, error] {
	q.Kinds = legacy.WithOldKinds(q.Kinds)
	return func(yield func(Line, error) bool) {
		var gains legacy.Gains
		for line, err := range f.legacyLines(q) {
			if q.CompleteIn == nil || !line.LacksRating() {
				line = line.Renew()
			} else {
				if gains == nil {
					gains, err = legacy.SettleAgain(f.legacyLines(Query{Kinds: []Kind{legacy.DuelKind}}), q.CompleteIn)
				}
				line = gains.Rate(line)
			}
			if !yield(fromLegacy(line), err) || err != nil {
				return
			}
		}
	}
}

func (f *Folder) legacyLines(q Query) iter.Seq2[legacy.Line, error] {
	return func(yield func(legacy.Line, error) bool) {
		for l, err := range f.savedHistory(q) {
			if !yield(legacy.Line{Player: l.Player, Other: l.Other, Kind: string(l.Kind), Time: l.Time, JSON: l.JSON, Number: l.Number}, err) {
				return
			}
		}
	}
}

func fromLegacy(l legacy.Line) Line {
	return Line{Player: l.Player, Other: l.Other, Kind: Kind(l.Kind), Time: l.Time, JSON: l.JSON, Number: l.Number}
}
