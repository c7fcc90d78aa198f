package legacy

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"roshambo/roster"
)

func TestTheUndoRecordCountsOnlyWithItsRoster(t *testing.T) {
	text := fmt.Sprintf(`{"version":2,"players":{"a":{"name":"new"},"b":{"name":"b"}},"undo":{"roster":"%x","players":{"a":{"name":"old"},"b":null}}}`,
		sha256.Sum256([]byte("before")))
	for roster, want := range map[string]string{"before": "old 1", "after": "new 2"} {
		players, err := readProgress(strings.NewReader(text), []byte(roster))
		if got := fmt.Sprint(players["a"].Name, " ", len(players)); err != nil || got != want {
			t.Errorf("%s: got %s, %v", roster, got, err)
		}
	}
}

// owners gives the player of each line, or - for nobody.
func owners(t *testing.T, text string, ids ...string) string {
	t.Helper()
	known, got := map[roster.ID]bool{}, []string{}
	for _, id := range ids {
		known[roster.ID(id)] = true
	}
	err := readHistory(strings.NewReader(text), known, func(Line) bool { return true }, func(l Line, _ int) bool {
		if !json.Valid(l.JSON) {
			t.Errorf("%q is no JSON", l.JSON)
		}
		got = append(got, max(string(l.Player), "-"))
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(got, " ")
}

// lines makes a history of words: NAME plays, ID/NAME plays in format 2, A>B is a rename and A> a removal.
func lines(words string) (text string) {
	for word := range strings.FieldsSeq(words) {
		name, to, changes := strings.Cut(word, ">")
		kind, id, more := "round", "", ""
		if before, after, has := strings.Cut(name, "/"); has {
			id, name = `,"id":"`+before+`"`, after
		}
		if changes {
			kind = "remove"
		}
		if to != "" {
			kind, more = "rename", `,"to":"`+to+`"`
		}
		text += fmt.Sprintf(`{"v":1,"type":"%s","time":"2026-12-25T12:00:00Z"%s,"player":"%s"%s}`+"\n", kind, id, name, more)
	}
	return text
}

func TestWhoseLineItIs(t *testing.T) {
	for name, c := range map[string]struct{ text, ids, want string }{
		"a chain of renames":      {lines("a a>b b b>c c"), "c", "c c c c c"},
		"a swap":                  {lines("a b a>x b>a x>b a b"), "a b", "b a b a b a b"},
		"a name taken again":      {lines("a a>b a b"), "a b", "b b a b"},
		"a removal":               {lines("a a> a"), "a", "- - a"},
		"renamed in both formats": {lines("a a>b b/b>c b/c c#2/b"), "b c#2", "b b b b c#2"},
		"progress that was lost":  {lines("a/a a/a>b a/b"), "b", "b b b"},
		"a stranger":              {lines("z"), "a", "-"},
		"escapes":                 {lines(`\u003cq\" \u003cq\">b`), "b", "b b"},
		"torn and overlong":       {lines("a")[:64] + "\n" + lines(strings.Repeat("x", 200_000)) + "\n\nnull\n" + lines("a"), "a", "a"},
		"as Notepad saves it":     {"\ufeff" + strings.TrimSpace(strings.ReplaceAll(lines("a a"), "\n", "\r\n")), "a", "a a"},
		"fields in another order": {`{"player": "a", "type": "round", "v": 1}`, "a", "a"},
	} {
		if got := owners(t, c.text, strings.Fields(c.ids)...); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func FuzzReadHistory(f *testing.F) {
	f.Add(lines(`a a>b b/b b> \"`))
	f.Fuzz(func(t *testing.T, text string) { owners(t, text, "a", "b") })
}

func FuzzReadProgress(f *testing.F) {
	f.Add(`{"version":1,"players":{"a":{"quabble":{"v":1,"seen":["x"]}}}}`)
	f.Add(`{"version":2,"players":{"a":{"name":"b","games":{"c":{"v":1}}},"d":{}},"undo":{"roster":"00","players":{"a":null}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		players, _ := readProgress(strings.NewReader(text), nil)
		for id, player := range players {
			for _, record := range player.Records {
				if id == "" || !json.Valid(record.JSON) {
					t.Errorf("%q has the record %q", id, record.JSON)
				}
			}
		}
	})
}
