package roster

import (
	"errors"
	"strings"
	"testing"
)

const unseen = "\u00ad\u034f\u061c\u115f\u1160\u17b4\u180b\u180e\u200b\u200c\u200d\u200e\u200f\u2060\u2063\u206a" +
	"\u2800\u3164\ufe0f\uffa0\ufff9\ufffc\U0001d159\U0001d173\U000e0020\U000e0100"

func TestInvisibleCharactersMakeNoNewName(t *testing.T) {
	for _, sign := range strings.Split(unseen, "") {
		r := mustRead(t, "Ada\n0 0 0 0 1\nBo\n0 0 0 0 2\n")
		for _, name := range []string{"Ada" + sign, sign + "ada", "Ada " + sign + sign} {
			_, addErr := r.Add(name)
			_, renameErr := r.Rename("Bo", name)
			for _, err := range []error{addErr, renameErr} {
				if exists, ok := errors.AsType[*ExistsError](err); !ok || exists.Name != "Ada" {
					t.Errorf("%+q: got %v", name, err)
				}
			}
		}
		for _, name := range []string{sign, sign + " " + sign, sign + "\u0301"} {
			if _, err := r.Add(name); err == nil || !strings.Contains(err.Error(), "empty") {
				t.Errorf("%+q: got %v", name, err)
			}
		}
	}
}

func TestNamesThatNeedInvisibleCharactersKeepThem(t *testing.T) {
	var r Roster
	for _, name := range []string{"👩\u200d🚀", "Love ❤\ufe0f U", "1\ufe0f\u20e3", "علی\u200cرضا", "किशोर", "क्\u200dष", "⠁⠙⠁"} {
		if p, err := r.Add(name); p.Name != name || err != nil {
			t.Errorf("Add(%+q) = %+q, %v", name, p.Name, err)
		}
	}
}

func TestANewNameLosesItsDirectionMarks(t *testing.T) {
	if p, err := new(Roster).Add("\u200f Zoe\u200e\u0308\u061c"); p.Name != "Zoë" || err != nil {
		t.Errorf("got %+q, %v", p.Name, err)
	}
}

func TestNamesThatCannotBeAddedStillLoad(t *testing.T) {
	held := []string{"Ada", "Ada\u200b", "Ada\u200f", "ada\u00ad", "\u3164", "\u2800", "\u200eBo"}
	file := strings.Join(held, "\n0 0 0 0 1\n") + "\n0 0 0 0 1\n"
	r := mustRead(t, file)
	var saved strings.Builder
	if err := r.Write(&saved); err != nil || saved.String() != file {
		t.Errorf("saved %+q, %v", saved.String(), err)
	}
	for i, name := range held {
		if p, err := r.Find(name); p.Name != name || err != nil {
			t.Errorf("Find(%+q) = %+q, %v", name, p.Name, err)
		}
		if p, err := r.Clone().Remove(name); p.Name != name || err != nil {
			t.Errorf("Remove(%+q) = %+q, %v", name, p.Name, err)
		}
		renamed := r.Clone()
		if _, err := renamed.Rename(name, "Cy"); err != nil || renamed.players[i].Name != "Cy" {
			t.Errorf("Rename(%+q) left %+q, %v", name, names(renamed.players), err)
		}
	}
	for typed, want := range map[string]string{"ADA": "Ada", "bo": "\u200eBo", "": "", "Ada\u2060": ""} {
		if p, _ := r.Find(typed); p.Name != want {
			t.Errorf("Find(%+q) = %+q, want %+q", typed, p.Name, want)
		}
	}
}
