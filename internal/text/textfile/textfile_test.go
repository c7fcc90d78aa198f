package textfile

import (
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryEncodingAndLineEndReadsTheSame(t *testing.T) {
	const want = "Zoë’s €\n1 2\n"
	for name, enc := range map[string]encoding.Encoding{
		"UTF-8":         unicode.UTF8,
		"UTF-8 BOM":     unicode.UTF8BOM,
		"UTF-16LE":      unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":      unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE bare": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE bare": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"Windows-1252":  charmap.Windows1252,
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for _, fileEnd := range []string{"", ctrlZ} {
				data, err := enc.NewEncoder().String(strings.ReplaceAll(want, "\n", lineEnd))
				if err != nil {
					t.Fatal(err)
				}
				if got, err := Read(strings.NewReader(data+fileEnd), 1<<10); got != want || err != nil {
					t.Errorf("%s, %q, %q: got %q, %v", name, lineEnd, fileEnd, got, err)
				}
			}
		}
	}
}

func TestAReplacementCharacterInUTF16IsNoDamage(t *testing.T) {
	for _, data := range []string{"\xff\xfea\x00\xfd\xff", "\xfe\xff\x00a\xff\xfd", "a\x00\xfd\xff", "\x00a\xff\xfd"} {
		if got, err := Read(strings.NewReader(data), 1<<10); got != "a\ufffd" || err != nil {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for data, want := range map[string]string{
		"a long first line\nx\x00":      "line 2: this is not a text file",
		"a\n\x81":                       "line 2: this is not a text file",
		"\xff\xfe\x00\x00a\x00\x00\x00": "line 1: this is not a text file", // UTF-32
		"\xff\xfea\x00\n\x00b":          "line 2: the UTF-16 text is damaged",
		"\xff\xfe\x00\xd8a\x00":         "line 1: the UTF-16 text is damaged",
		"\xfe\xff\xff\xfd\xdc\x00":      "line 1: the UTF-16 text is damaged",
		"a\x00\r\x00\x3d\xd8":           "line 2: the UTF-16 text is damaged",
		"Zoë\r\nZo\xeb":                 "line 2: this line is not UTF-8",
		"\ufeffZo\xeb":                  "line 1: this line is not UTF-8",
		strings.Repeat("x", 1025):       "the file is larger than the limit of 1 KiB",
	} {
		if _, err := Read(strings.NewReader(data), 1<<10); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", data, err, want)
		}
	}
}

type unreadable struct{ fs.File }

func (unreadable) Read([]byte) (int, error) { return 0, io.ErrNoProgress }

func TestALargeFileIsRefusedUnread(t *testing.T) {
	file, err := fstest.MapFS{"big": {Data: make([]byte, 1<<20+1)}}.Open("big")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Read(unreadable{file}, 1<<20); err == nil || !strings.Contains(err.Error(), "limit of 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"a\r\nb\x1a", "\xff\xfea\x00", "\x00a\xd8\x3d\xde\x00", "Zo\xeb"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		text, _ := Read(strings.NewReader(data), 1<<20)
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Errorf("read %q", text)
		}
	})
}
