package chat

import (
	"html"
	"regexp"
	"testing"
)

var names = []struct{ name, plain, markup string }{
	{"Ada O'Neil-King Jr.", "Ada O'Neil-King Jr.", "Ada O'Neil-King Jr."},
	{"J. ada_l 李", "J. ada_l 李", "J. ada_l 李"},
	{"Bo & Cy", "Bo & Cy", "Bo &amp; Cy"},
	{"R&D", "R&D", "R&amp;D"},
	{"1. FC Office", "1․ FC Office", "1․ FC Office"},
	{"12)", "12）", "12）"},
	{"+ plus", "＋ plus", "＋ plus"},
	{"- a - b", "‐ a - b", "‐ a - b"},
	{"+1 -2 3. a", "+1 -2 3. a", "+1 -2 3. a"},
	{"<!channel>", "‹!channel›", "&lt;!channel&gt;"},
	{"<@U1>", "‹﹫U1›", "&lt;﹫U1&gt;"},
	{"@everyone", "﹫everyone", "﹫everyone"},
	{"&commat;all", "＆commat;all", "&amp;commat;all"},
	{"[a](b)", "［a］(b)", "［a］(b)"},
	{"a|b", "a∣b", "a∣b"},
	{"<a|b>", "‹a∣b›", "&lt;a∣b&gt;"},
	{"http://localhost", "http∶//localhost", "http∶//localhost"},
	{"www.a.b a。b", "www․a․b a․b", "www․a․b a․b"},
	{"```a", "ˋˋˋa", "ˋˋˋa"},
	{"*a* _b_ ~c #d $e$", "∗a∗ ＿b＿ ∼c ＃d ＄e＄", "∗a∗ ＿b＿ ∼c ＃d ＄e＄"},
	{"a\n\u200fb\\", "a⧵x0ab⧵", "a⧵x0ab⧵"},
}

func TestNames(t *testing.T) {
	for _, test := range names {
		if plain, markup := Plain(test.name), Markup(test.name); plain != test.plain || markup != test.markup {
			t.Errorf("%q: got %q and %q", test.name, plain, markup)
		}
	}
}

func FuzzANameHoldsNoMarkup(f *testing.F) {
	for _, test := range names {
		f.Add(test.name)
	}
	markup := regexp.MustCompile("[@#*`~|$:\\[\\]\\\\\n]|\\.[^ ]|(^| )_|_( |$)|^([-+]|\\d+[.)])( |$)")
	angle, entity := regexp.MustCompile("[<>]"), regexp.MustCompile(`&#?\w+;`)
	f.Fuzz(func(t *testing.T, name string) {
		plain, decoded := Plain(name), html.UnescapeString(Markup(name))
		if angle.MatchString(plain+Markup(name)) || entity.MatchString(plain) || markup.MatchString(plain) || markup.MatchString(decoded) {
			t.Errorf("%q became %q and %q", name, plain, decoded)
		}
	})
}
