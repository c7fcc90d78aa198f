package classlist

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roshambo/internal/text/printable"
	"roshambo/roster"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{
		"Ada King\nJosé Ortega\n\n李明\n":            "Ada King|José Ortega|李明",
		"\ufeff Ada\u00a0King \r\nBo\r\n\x1a":      "Ada King|Bo",
		"King, Ada\nKim,\nAl \"Ace\" Doe\nNo Name": `King, Ada|Kim|Al "Ace" Doe|No Name`,
		"\"King,Ada\",,\n,,\nBo,,":                 "King,Ada|Bo",
		"Name\n'=A\n'Bo\nKing, Ada":                "=A|'Bo|King, Ada",
		"1. Nia Okafor\n2.Tom Berg\n10)\tEva Lind": "Nia Okafor|Tom Berg|Eva Lind",
		"Students\n• Nia\n• Tom":                   "Nia|Tom",
		"Name,\n1 Nia,\n2 Tom,":                    "Nia|Tom",
		"50 Cent\n2 Chainz Jr\nAl 3\nBo 4\nCy 5":   "50 Cent|2 Chainz Jr|Al 3|Bo 4|Cy 5",
		"First Name,Last Name\nNia,Okafor\nCher,":  "Nia Okafor|Cher",
		"FAMILY_NAME;given-name\nOkafor;Nia":       "Nia Okafor",
		"Name,Surname\nTom,Berg\nTom Lind,Lind":    "Tom Berg|Tom Lind",
		"Last name, First name\nOkafor, Nia":       "Nia Okafor",
		" Full  Name \nNia Okafor":                 "Nia Okafor",
		"Player:\nMax\n🙂":                          "Max|🙂",
	} {
		list, err := Read(strings.NewReader(text), nil)
		for _, p := range list.Players {
			if p != (roster.Player{Name: p.Name, Points: 100}) {
				t.Errorf("%q: got %v", text, p)
			}
		}
		if got := names(list); got != want || err != nil || len(remarks(t, list)) > 0 {
			t.Errorf("%q: got %q, %q, %v", text, got, list.Notices, err)
		}
	}
}

func TestTables(t *testing.T) {
	const want = "[{Zoë Doe 5 4 0 1 1050} {Al 0 0 0 0 100}]"
	for text, notice := range map[string]string{
		"name,played,won,lost,tied,points,win_rate\nZoë Doe,5,4,0,1,1050,80.0\nAl,0,0,0,0,100,0.0\n": "",
		"Points; Name ;Won;Tied;Win rate;\r\n1,050;Zoë Doe;4;1;80,0;\r\n;;;;;\r\n;Al;;;;":            "",
		"\n\tname\twon\tlost\ttied\tpoints\n\tZoë Doe\t4\t\t1\t1050\n\tAl\t\t\t\t":                   "",
		"name, won, tied, points\n\"Zoë Doe\", 4, 1, \"1,050\"\nName,Won,Tied,Points\nAl,0,0,100":    "",
		"name     won tied points\nZoë Doe    4    1  1,050 \nAl         0    0    100":              "",
		"name;won;tied;points\nZoë Doe;4.0;1,00;1\u00a0050\nAl;0.0;0;100.0":                          "",
		"Zoë Doe\n5 4 0 1 1050\nAl\n0 0 0 0 100\n":                                                   "",
		"Class 7B\n\nname,won,tied,points\nZoë Doe,4,1,1050\nAl,,,":                                  `line 1: skipped "Class 7B", which stands above the header`,
		"name,won,tied,points,class\nZoë Doe,4,1,1050,7B\nAl,,,":                                     `skipped "class"`,
	} {
		list, err := Read(strings.NewReader(text), nil)
		notices := strings.Join(remarks(t, list), "\n")
		if fmt.Sprint(list.Players) != want || err != nil || !strings.Contains(notices, notice) || notice == "" && notices != "" {
			t.Errorf("%q: got %v, %v", text, list, err)
		}
	}
}

func TestARosterIsKnownByItsNumbersBelowAnyName(t *testing.T) {
	for _, name := range []string{`Al "Ace" Doe`, "King, Ada", "Ada\n"} {
		if list, err := Read(strings.NewReader(name+"\n5 4 0 1 70\n"), nil); err != nil || len(list.Players) != 1 || list.Players[0].Points != 70 {
			t.Errorf("%q: got %v, %v", name, list, err)
		}
	}
}

func TestWhatIsOddGetsANotice(t *testing.T) {
	for text, want := range map[string]string{
		"name,played,won\nAl,9,1":    "{[{Al 9 1 0 0 100}] map[] [line 2: Al has played 9, but won, lost and tied add up to 1 read as players: \"Al\"]}",
		"name,points\nAl,9\nTotal,9": `{[{Al 0 0 0 0 9}] map[] [line 3: skipped "Total,9", which names nobody read as players: "Al"]}`,
		"name,points\n":              "{[] map[] [the file has no names]}",
		"":                           "{[] map[] [the file has no names]}",
	} {
		if list, err := Read(strings.NewReader(text), nil); fmt.Sprint(list) != want || err != nil {
			t.Errorf("%q: got %v, %v", text, list, err)
		}
	}
}

func TestRowsThatAreNobodyAreNeverAddedInSilence(t *testing.T) {
	for _, c := range []struct{ text, names, notices string }{ // the lines that are skipped
		{"Class 7b\nname\nNia\nTom", "Nia|Tom", "1"},
		{"sep=,\n# Exported: today, 9:00\nname\nNia\n-----\nTom\nTotal: 2", "Nia|Tom", "1 2 5 7"},
		{"sep=;\n// mine\nGroup A:\nNia\nTom\n2", "Nia|Tom", "1 2 3 6"},
		{"```csv\nname,won\nNia,1\n# left, in May, sadly\nTom,2\n```", "Nia|Tom", "1 4 6"},
		{"Student,ID,Quiz\n,,Manual Posting\n  Points Possible,,10\n\"Okafor, Nia\",11,7\n\"Student, Test\",12,0", "Okafor, Nia", "2 3 5"},
		{"Students\nName:,7b\n#,First name,Surname\n#1,Nia,Okafor\nAverage,,", "Nia Okafor", "1 2 5"},
		{"| Player | Won |\n|---|---|\n| Nia | 1 |", "Nia", "2"},
		{"Chess club\n1. Nia\n2. Tom\n3. Eva\nand others", "Nia|Tom|Eva|and others", "1"},
		{"A\nB\nC\nD\nE\nF\nName\nG", "A|B|C|D|E|F|G", "7"},
		{"Class 7b\nNia\nTom", "Class 7b|Nia|Tom", ""},
		{"Chess Club\nNia Okafor\nTom Berg", "Chess Club|Nia Okafor|Tom Berg", ""},
		{"Schüler\nNia Okafor\nTom Berg", "Schüler|Nia Okafor|Tom Berg", ""},
		{"Nachname, Vorname\nOkafor, Nia\nBerg, Tom", "Nachname, Vorname|Okafor, Nia|Berg, Tom", ""},
		{"First name,Surname,Email,Essay\n,Due,,3 March\n,Out of,,20\nEva,Lind,eva@example.org,14\nCher,,cher@example.org,9\nTom,Berg,,17", "Eva Lind|Cher|Tom Berg", "2 3"},
		{"name,won\nJuniors,\nNia,1\nTom,2", "Juniors|Nia|Tom", ""},
		{strings.Join(headings, ",") + "\nR2D2,0,0,0,0,9,0\nTotal,0,0,0,0,9,0", "R2D2|Total", ""},
	} {
		list, err := Read(strings.NewReader(c.text), nil)
		var lines []string
		for _, notice := range remarks(t, list) {
			if rest, found := strings.CutPrefix(notice, "line "); found {
				number, _, _ := strings.Cut(rest, ":")
				lines = append(lines, number)
			}
		}
		if names(list) != c.names || strings.Join(lines, " ") != c.notices || err != nil {
			t.Errorf("%q: got %q, %q, %v", c.text, names(list), list.Notices, err)
		}
	}
}

// remarks returns the notices before the last, which must name every player.
func remarks(t *testing.T, list List) []string {
	t.Helper()
	if len(list.Notices) == 0 {
		return nil // after an error
	}
	last := len(list.Notices) - 1
	if want := `read as players: "` + strings.ReplaceAll(names(list), "|", `", "`) + `"`; list.Notices[last] != want {
		t.Errorf("the last notice is %s, want %s", list.Notices[last], want)
	}
	return list.Notices[:last]
}

func TestALongListIsNamedInPart(t *testing.T) {
	list, err := Read(strings.NewReader(class("Ada", maxListed+5)+"The End"), nil)
	if want := `"Ada 199", and 6 more up to "The End"; --dry-run shows all`; err != nil || !strings.HasSuffix(list.Notices[0], want) {
		t.Errorf("got %q, %v", list.Notices, err)
	}
}

func names(list List) string {
	var names []string
	for _, p := range list.Players {
		names = append(names, p.Name)
	}
	return strings.Join(names, "|")
}

func TestTheNamesColumnsCanBeChosen(t *testing.T) {
	const text = "Klasse 7b\nName;Vor name;Klasse\nOkafor;Nia;7b\nBerg;Eva;7b"
	for titles, want := range map[string]string{
		"Vorname,Name": "Nia Okafor|Eva Berg",
		" VORNAME":     "Nia|Eva",
		"Vorname,Nom":  "line 2: no header has all the titles given with --name\n  --name \"Name\"",
	} {
		list, err := Read(strings.NewReader(text), strings.Split(titles, ","))
		if err == nil && names(list) != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %q, %v", titles, names(list), err)
		}
	}
	if list, err := Read(strings.NewReader("Élève\nNia"), []string{"élève"}); names(list) != "Nia" {
		t.Errorf("got %v, %v", list, err)
	}
}

func TestADoubtShowsEachLikelyColumnWithASample(t *testing.T) {
	for text, want := range map[string]string{
		"identifier,github_username,github_id,name\nNia Okafor,nia-o,101,\nTom Berg,,,\nEva Lind,evl,103,Eva L": "identifier: Nia Okafor|github_username: nia-o|name: Eva L",
		"2023,2024,2025,2026\nnia,nia,tom,eva\ntom,eva,eva,":                                                    "2023: nia|2024: nia|2025: tom|2026: eva",
		"Vorname;Name;E-Mail\nNia;Okafor;nia@example.org":                                                       "Vorname: Nia|Name: Okafor",
		"#,Élève\n1,Nia": "Élève: Nia",
	} {
		_, err := Read(strings.NewReader(text), nil)
		var got []string
		for _, choice := range regexp.MustCompile(`(?m)^  --name "(.*)" gives names such as "(.*)"$`).FindAllStringSubmatch(fmt.Sprint(err), -1) {
			got = append(got, choice[1]+": "+choice[2])
			if list, err := Read(strings.NewReader(text), choice[1:2]); err != nil || list.Players[0].Name != choice[2] {
				t.Errorf("%q with %s: got %v, %v", text, choice[0], list, err)
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestATeamIsNoPartOfTheName(t *testing.T) {
	for _, text := range []string{
		"Name,Team Name,Email\nNia Okafor,Reds,nia@example.org\nTom Berg,Blues,tom@example.org",
		"Department;Name\nReds;Nia Okafor\n;Total\n Blues ;Tom Berg",
		"Name,Department,Team\nNia Okafor,Sales,Reds\nTom Berg,Sales,Blues",
	} {
		if list, err := Read(strings.NewReader(text), nil); names(list) != "Nia Okafor|Tom Berg" || fmt.Sprint(list.Teams) != "map[0:Reds 1:Blues]" {
			t.Errorf("%q: got %v, %v", text, list, err)
		}
	}
}

func TestEveryBadLineIsNamed(t *testing.T) {
	long := strings.Repeat("x", 31)
	for _, text := range []string{"Nia\n" + long + "\nTom\n" + long, "name,won\nNia,many\nTom,1\nA\"l,1"} {
		_, err := Read(strings.NewReader(text), nil)
		if lines := strings.Split(fmt.Sprint(err), "\n"); len(lines) != 2 || !strings.HasPrefix(lines[0], "line 2: ") || !strings.HasPrefix(lines[1], "line 4: ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"Ada\n\n" + strings.Repeat("x", 31): "line 3: a name can have at most 30",
		"name,won\nZo\xeb,4":                "line 2: this is not UTF-8 text",
		"Ada\n\u3164":                       "line 2: a name cannot be empty",
		"Ada\nB\x1b[2J":                     "line 2: a name cannot hold control",
		"Ada,5,4,0,1,70\nBo,0,0,0,0,100":    "line 1: no column is known to hold names",
		"Élève;Classe\nAda;7B":              "line 1: no column is known to hold names",
		"Ada\t7B":                           "line 1: no column is known to hold names",
		"played,won,lost,tied,points\n5,4,0,1,70\n7,0,7,0,55": "line 1: no column is known to hold names",
		"a;b;c;d;e\n5;4;0;1;70":                               "line 1: no column is known to hold names",
		"Vorname,Rolle\nNia,Student\nTom,Student":             "line 1: no column is known to hold names",
		"Vorname;Name;Klasse\nNia;Okafor;7b":                  "line 1: it is not clear",
		"#,Élève\n1,Nia":                                      "line 1: no column is known to hold names",
		"First name,Name\nNia,Okafor":                         "line 1: it is not clear",
		"Student name,Parent name\nNia,Eva":                   "line 1: it is not clear",
		"Student,Name\n11,Nia":                                "line 1: it is not clear",
		"Surname,Class\nOkafor,7b":                            "line 1: it is not clear",
		"name\n\"Nia\nOkafor\"":                               "line 2: a quotation mark is missing",
		"Ada\n5 4 0 1\n":                                      "line 2: expected five numbers",
		"\nname,points\n\nAda,-5":                             `line 4: "-5" under points is negative`,
		"name;points\nAda;1.000":                              `line 2: "1.000" under points is not a whole number`,
		"name;points\nAda;7 0":                                `line 2: "7 0" under points is not a whole number`,
		"name;points\nAda;-":                                  `line 2: "-" under points is not a whole number`,
		"name;points\nAda;70,5":                               `line 2: "70,5" under points is not a whole number`,
		"name,points\nAda,1,050":                              "line 2: there are 3 cells under 2 headings",
		"name,won,points\nAda,70":                             `line 2: the row ends before the column "points"`,
		"name,note\nAda,\"open\nBo,\n":                        "line 2: a quotation mark is missing",
		"name,note\nAda,\"a\nb\"\n\"B\no\",":                  "line 4: a name cannot hold control",
		"name,points,Points\n":                                `line 1: there are two columns headed "points"`,
		class("Ada", roster.MaxPlayers+1):                     "line 100001: there are more players than the limit of 100000",
	} {
		if list, err := Read(strings.NewReader(text), nil); err == nil || !strings.HasPrefix(err.Error(), want) || list.Players != nil {
			t.Errorf("%.50q: got %v, want %s", text, err, want)
		}
	}
}

func TestWriteCSV(t *testing.T) {
	var file strings.Builder
	err := WriteCSV(&file, []roster.Player{{Name: "King, Ada", Played: 16, Won: 13, Lost: 3, Points: 7}, {Name: "\u200f=1"}})
	if want := "name,played,won,lost,tied,points,win_rate\n\"King, Ada\",16,13,3,0,7,81.3\n'=1,0,0,0,0,0,0.0\n"; file.String() != want || err != nil {
		t.Errorf("got %q, %v", file.String(), err)
	}
}

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	awkward := []string{"name", "Total", "# x", "1. A", "2. B", "Surname", "1 2 3 4 5", `"Ace"`, "Kim,", ",,,,", ";", "=1+1", "'=1", "''-", "'Al", `\.`, "-" + strings.Repeat("x", 29), "\u200f@"}
	name := rapid.OneOf(rapid.SampledFrom(awkward), rapid.StringN(1, 30, -1))
	rapid.Check(t, func(t *rapid.T) {
		var want []roster.Player
		for _, name := range rapid.SliceOf(name).Draw(t, "names") {
			if name, err := roster.CleanName(name); err == nil {
				n := rapid.SliceOfN(rapid.Int64Range(0, roster.MaxNumber), 5, 5).Draw(t, "numbers")
				want = append(want, roster.Player{Name: name, Played: n[0], Won: n[1], Lost: n[2], Tied: n[3], Points: n[4]})
			}
		}
		var file strings.Builder
		if err := WriteCSV(&file, want); err != nil {
			t.Fatal(err)
		}
		if got, err := Read(strings.NewReader(file.String()), nil); err != nil || !slices.Equal(got.Players, want) {
			t.Fatalf("wrote %q, read %v, %v", file.String(), got.Players, err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"Ada,\n\"B,o\",", "name;points\n'=1;1,050", "x\nname won\nA B 1", "A\n1 1 0 0 9", "\xff\xfea\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		list, err := Read(strings.NewReader(data), nil)
		if message := strings.ReplaceAll(fmt.Sprint(err), "\n", " ") + fmt.Sprint(list.Notices); printable.String(message) != message {
			t.Errorf("unsafe message %q", message)
		}
		if _, err := new(roster.Roster).AddAll(list.Players, roster.MaxPlayers); err != nil {
			t.Errorf("read %v, which cannot be added: %v", list.Players, err)
		}
	})
}

func class(name string, size int) string {
	var text strings.Builder
	for i := range size {
		fmt.Fprintln(&text, name, i)
	}
	return text.String()
}

func BenchmarkImport100000(b *testing.B) {
	for kind, text := range map[string]string{
		"names":       class("Ada", roster.MaxPlayers),
		"accented":    class("Éloïse Dvořák", roster.MaxPlayers),
		"Cyrillic":    class("Олег Петров", roster.MaxPlayers),
		"numbered":    "name\n" + class("1. Ada", roster.MaxPlayers),
		"two columns": "surname,first name\n" + class("Ortega,José", roster.MaxPlayers),
		"CSV":         "played,won,points,name\n" + class("9,9,70,Ada", roster.MaxPlayers),
	} {
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				list, err := Read(strings.NewReader(text), nil)
				var players roster.Roster
				if _, addErr := players.AddAll(list.Players, roster.MaxPlayers); players.Len() != roster.MaxPlayers {
					b.Fatal(err, addErr)
				}
			}
		})
	}
}
