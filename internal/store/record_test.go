package store

import (
	"strings"
	"testing"
)

func TestOneLookReadsALargeRecordWhenAskedAndSavesNothing(t *testing.T) {
	f, diary := folderWith(t, nil), Record[string]{Name: "diary", Version: 1}
	long := strings.Repeat("long", 5000)
	must(t, add(f, "Zoe"))
	id := f.Latest().ID("Zoe")
	must(t, f.Update(func(c *Change) error {
		_, err := diary.Edit(c, id, func(text *string) error { *text = long; return nil })
		return err
	}))

	looking, err := Open(Config{Dir: f.dir, OneLook: true})
	must(t, err)
	defer looking.Close()
	state, err := looking.Load()
	must(t, err)
	if held := state.entry(id).records["diary"].data; held != "" {
		t.Errorf("it has read %d bytes unasked", len(held))
	}
	if text, err := diary.Get(state, id); err != nil || *text != long {
		t.Errorf("it gives %d bytes, %v", len(*text), err)
	}
	wantError(t, win(looking, id), "only to be read")
}
