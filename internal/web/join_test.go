package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/e2e/landmark"
)

func (c client) cookies() []*http.Cookie {
	home, _ := url.Parse(c.Home)
	return c.Jar.Cookies(home)
}

func (c client) setCookies(cookies ...*http.Cookie) client {
	home, _ := url.Parse(c.Home)
	c.Jar.SetCookies(home, cookies)
	return c
}

func (c client) isStranger() bool { return !strings.Contains(c.get(""), gamePageMark) }

// useCode follows a link, and presses its button.
func (c client) useCode(code string) string {
	c.get("link")
	return c.post("link", "code", code, "sure", "yes")
}

func TestABrowserIsKnownByASecretThatIsNeitherStoredNorShown(t *testing.T) {
	t.Parallel()
	h := serve(t)
	ada := h.join("Ada")
	ada.open().press("", landmark.Self("Ada"))
	cookies := ada.cookies()
	arcadetest.Equal(t, "cookies", len(cookies), 1)
	secret := cookies[0].Value
	arcadetest.Equal(t, "the device", h.devices("Ada")[0].ID, arcade.BrowserID(secret))
	lacks(t, arcadetest.SavedRecords(t, h.dir)+arcadetest.SavedHistory(t, h.dir)+h.log.String()+ada.get("")+ada.get("link"), secret)

	renewed := h.ask("GET http://localhost/", local, "Cookie: roshambo-test="+secret).Header().Get("Set-Cookie")
	contains(t, renewed, secret, "Max-Age=34560000", "HttpOnly")
}

func TestACookieThatIsForgedRemovedOrAnotherLeaguesIsAStranger(t *testing.T) {
	t.Parallel()
	h, other := serve(t), serve(t)
	ada := h.join("Ada")
	own := ada.cookies()[0]
	arcadetest.Equal(t, "a copy of the cookie", h.client().setCookies(own).isStranger(), false)
	for what, value := range map[string]string{
		"forged": strings.Repeat("A", 26), "empty": "", "the stored hash": string(h.devices("Ada")[0].ID), "another league's": other.join("Ada").cookies()[0].Value,
	} {
		arcadetest.Equal(t, what, h.client().setCookies(&http.Cookie{Name: own.Name, Value: value}).isStranger(), true)
	}

	playing := ada.open()
	_, err := accounts.DropDevice(h.host, "Ada", h.devices("Ada")[0].ID)
	must(t, err)
	playing.ends(leave)
	arcadetest.Equal(t, "removed", ada.isStranger(), true)
	again, err := ada.Open(80, 24)
	must(t, err)
	tab{again, t}.ends(leave)

	contains(t, ada.useCode(h.invite("Ada")), gamePageMark)
	arcadetest.Equal(t, "the old cookie, once that browser is linked again", h.client().setCookies(own).isStranger(), true)
}

func TestWithoutCookiesNobodyJoins(t *testing.T) {
	t.Parallel()
	h := serve(t)
	c := h.client()
	c.Jar = nil
	html, err := c.Join("Ada")
	must(t, err)
	contains(t, html, "no cookies", "needs JavaScript", "disabled>Join")
	arcadetest.Equal(t, "players", len(h.league.Arcade.Latest().Players), 0)
}

func TestABrowserThatLosesTheAnswerHasStillJoined(t *testing.T) {
	t.Parallel()
	h := serve(t)
	c := h.client()
	c.get("")
	h.client().setCookies(c.cookies()...).post("join", "name", "Ada")
	contains(t, c.post("join", "name", "Ada again"), gamePageMark)
	arcadetest.Equal(t, "players", len(h.league.Arcade.Latest().Players), 1)
}

func TestATakenNameExplainsHowToLink(t *testing.T) {
	t.Parallel()
	h := serve(t)
	h.join("Ada")
	html, err := h.client().Join("ada")
	must(t, err)
	contains(t, html, "chat app", `value="ada"`)
}

func TestACodeIsSpentOnlyByTheButtonThatNamesItsPlayer(t *testing.T) {
	t.Parallel()
	h := serve(t)
	h.join("Ada")
	code, c := h.invite("Ada"), h.client()
	link := accounts.AddressOf(h.host.LastRead()).Link(code)
	_, fragment, _ := strings.Cut(link, "#")
	c.get("link?sure=yes&code=" + fragment)
	for _, html := range []string{c.post("link", "code", fragment), c.post("link", "code", link), c.post("join", "name", code, "sure", "yes")} {
		contains(t, html, "Play as <bdi>Ada")
	}
	arcadetest.Equal(t, "devices before the button", len(h.devices("Ada")), 1)
	contains(t, c.post("link", "code", fragment, "sure", "yes"), gamePageMark)
	contains(t, c.post("link", "code", fragment, "sure", "yes"), gamePageMark) // a second press
	arcadetest.Equal(t, "devices after it", len(h.devices("Ada")), 2)
	contains(t, h.client().useCode(code), "wrong, used or too old")
	contains(t, h.client().useCode("Bo"), "no code")
	lacks(t, h.log.String(), fragment)
}

func TestABrowserThatIsSomebodyElsesIsAskedFirst(t *testing.T) {
	t.Parallel()
	h := serve(t)
	h.join("Ada")
	bo, code := h.join("Bo"), h.invite("Ada")
	playing := bo.open()
	bo.get("link")
	contains(t, bo.post("link", "code", code), "<bdi>Bo</bdi>’s now", "only device")
	bo.post("link", "code", code, "sure", "yes")
	playing.ends(leave)
	bo.open().press("", landmark.Self("Ada"))
	arcadetest.Equal(t, "Bo's devices", len(h.devices("Bo")), 0)
}

func TestByInvitationAStrangerSeesNothing(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *setUp) { c.league.InviteOnly = true })
	_, err := h.host.Add("Ada")
	must(t, err)
	c := h.client()
	for _, html := range []string{c.get(""), c.get("look"), c.post("join", "name", "Eve")} {
		contains(t, html, "by invitation")
		lacks(t, html, "Ada", gamePageMark)
	}
	contains(t, c.useCode(h.invite("Ada")), gamePageMark)
	arcadetest.Equal(t, "players", len(h.league.Arcade.Latest().Players), 1)
}

func TestABanAndAReplacementHoldInABrowser(t *testing.T) {
	t.Parallel()
	h := serve(t)
	lost, pest := h.join("Ada").open(), h.join("Pest")
	code, err := accounts.InviteToReplace(h.host, "Ada")
	must(t, err)
	h.client().useCode(code)
	lost.ends(leave)

	playing := pest.open()
	_, _, err = accounts.Ban(t.Context(), h.host, "Pest")
	must(t, err)
	contains(t, playing.ends(leave).Text, "banned")
	for _, html := range []string{pest.get(""), pest.post("join", "name", "Pest 2"), pest.useCode(h.invite("Ada"))} {
		contains(t, html, "banned")
	}
}

func TestJoinsAndWrongCodesShareTheirCountsWithTheOtherDoor(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *setUp) { c.league.Limits.JoinsPerHour, c.league.Limits.WrongCodesPerMinute = 2, 1 })
	h.join("Ada")
	other := h.otherDoor("SHA256:key")
	_, err := h.league.Join(other, h.league.Applicant(other), "Bo")
	must(t, err)
	html, err := h.client().Join("Cy")
	must(t, err)
	contains(t, html, "Too many players")

	other = h.otherDoor("SHA256:guess")
	_, _ = h.league.Join(other, h.league.Applicant(other), "join:1234-5678-9abc")
	c := h.client()
	c.get("link")
	contains(t, c.post("link", "code", h.invite("Ada")), "Too many wrong codes")
}

func TestANameIsTextOnEveryForm(t *testing.T) {
	t.Parallel()
	const name = `"><img src=x onerror=alert(1)>`
	h := serve(t)
	first, c := h.join(name), h.client()
	taken, err := c.Join(name)
	must(t, err)
	h.join("Bo")
	first.get("link")
	for _, html := range []string{taken, c.post("link", "code", h.invite(name)), first.post("link", "code", h.invite("Bo"))} {
		contains(t, html, "&lt;img")
		lacks(t, html, "<img")
	}
}

func TestLabels(t *testing.T) {
	for userAgent, want := range map[string]string{
		"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1": "Safari on iPhone",
		"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148":                           "An app on iPhone",
		"Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36":                       "Chrome on Android",
		"Mozilla/5.0 (Linux; Android 14; wv) Chrome/140.0.0.0 Mobile Safari/537.36":                      "An app on Android",
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0":         "Edge on Windows",
		"Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0":                         "Firefox on Linux",
		"\x1b[2J<b>": "A browser",
	} {
		arcadetest.Equal(t, userAgent, label(userAgent), want)
	}
}
