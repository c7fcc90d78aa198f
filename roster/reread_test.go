package roster

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func FuzzRereadIsRead(f *testing.F) {
	const before = "Ada\n0 0 0 0 100\nBo\n2 1 1 0 5\n"
	for _, after := range []string{
		before, "", "Ada\n0 0 0 0 100\n",
		"Ada\n1 1 0 0 110\nBo\n2 1 1 0 5",
		"Ada\n1 0 0 0 110\nBo\n2 1 1 0 5\n",
		"Ada\n0 0 0 0 100\nAda\n2 1 1 0 5\n",
		"Ada\n0 0 0 0 100\nBo\n2 1 1 0\n",
		before + "Cy\n0 0 0 0 100\n",
		strings.ReplaceAll(before, "\n", "\r\n"),
	} {
		f.Add(before, after)
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		r, _, err := Read(strings.NewReader(before))
		if err != nil {
			return
		}
		known := r.Players()
		want, wantWarnings, wantErr := Read(strings.NewReader(after))
		got, warnings, err := r.Reread([]byte(after))
		if !reflect.DeepEqual(got, want) || !slices.Equal(warnings, wantWarnings) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("got %v, %v, %v; want %v, %v, %v", got, warnings, err, want, wantWarnings, wantErr)
		}
		if !slices.Equal(r.Players(), known) {
			t.Errorf("the first roster became %v", r)
		}
	})
}
