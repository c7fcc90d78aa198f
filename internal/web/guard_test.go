package web

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/league"
	"roshambo/internal/tools/sshclient"
)

// ask sends a request as in "GET http://host/path", from an address, with headers as in "Origin: null".
func (h *testServer) ask(request, from string, headers ...string) *httptest.ResponseRecorder {
	method, target, _ := strings.Cut(request, " ")
	r, w := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	r.RemoteAddr = from
	if h.TLS == nil {
		r.TLS = nil
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Add(name, value)
	}
	h.http.Handler.ServeHTTP(w, r)
	return w
}

const local, office, outside = "127.0.0.1:9", "192.168.1.7:9", "203.0.113.9:9"

func TestWhoIsAnswered(t *testing.T) {
	t.Parallel()
	machine, _ := os.Hostname()
	plain, named := serve(t), serve(t, at("http://games.example:8080/"))
	proxied := serve(t, at("https://Games.example:443/roshambo"), func(c *setUp) { c.web.Proxies = []netip.Prefix{netip.MustParsePrefix("10.0.0.5/32")} })
	const socket, ok, wrongHost, refused = "Upgrade: websocket", http.StatusOK, http.StatusMisdirectedRequest, http.StatusForbidden
	for _, c := range []struct {
		h             *testServer
		request, from string
		headers       []string
		want          int
	}{
		{plain, "GET http://localhost:8080/", local, nil, ok},
		{plain, "GET http://192.168.1.2:8080/", office, nil, ok},
		{plain, "GET http://[fd00::2]:8080/", "[fd00::7]:9", nil, ok},
		{plain, "GET http://" + strings.ToUpper(machine) + ":8080/", "100.64.0.7:9", nil, ok},
		{plain, "GET http://evil.example:8080/", office, nil, wrongHost},
		{plain, "GET http://localhost.evil.example/", office, nil, wrongHost},
		{plain, "POST http://evil.example/join", office, []string{"Origin: http://evil.example"}, wrongHost},
		{plain, "GET http://evil.example/play", office, []string{socket, "Origin: http://evil.example"}, wrongHost},
		{named, "GET http://games.example:8080/", office, nil, ok},
		{named, "GET http://games.example/", office, nil, wrongHost},
		{named, "GET http://localhost:8080/", local, nil, wrongHost},

		{plain, "POST http://localhost:8080/join", local, []string{"Origin: http://localhost:8080"}, ok},
		{plain, "POST http://localhost:8080/join", local, nil, refused},
		{plain, "POST http://localhost:8080/join", local, []string{"Origin: null"}, refused},
		{plain, "POST http://localhost:8080/link", local, []string{"Origin: http://localhost:9090"}, refused},
		{plain, "POST http://localhost:8080/link", local, []string{"Origin: http://localhost:8080", "Sec-Fetch-Site: same-site"}, refused},
		{plain, "GET http://localhost:8080/play", local, []string{socket}, refused},
		{plain, "GET http://localhost:8080/play", local, []string{socket, "Origin: http://evil.example"}, refused},
		{proxied, "GET http://games.example/play", local, []string{socket, "Origin: http://games.example"}, refused},
		{plain, "DELETE http://localhost/", local, nil, http.StatusMethodNotAllowed},

		{plain, "GET http://192.168.1.2/", outside, nil, refused},
		{plain, "GET http://192.168.1.2/", "[::ffff:203.0.113.9]:9", nil, refused},
		{plain, "GET http://192.168.1.2/", outside, []string{"X-Forwarded-For: 127.0.0.1"}, refused},
		{plain, "GET http://192.168.1.2/", office, []string{"X-Forwarded-For: 203.0.113.9"}, ok},
		{plain, "GET http://localhost/", local, []string{"X-Forwarded-For: 10.0.0.1, 203.0.113.9"}, refused},
		{plain, "GET http://localhost/", local, []string{"X-Forwarded-For: 10.0.0.1", "X-Forwarded-For: 203.0.113.9:4711"}, refused},
		{plain, "GET http://localhost/", local, []string{"X-Forwarded-For: 203.0.113.9, 10.0.0.1"}, ok},
		{plain, "GET http://localhost/", local, []string{"X-Forwarded-For: unknown"}, http.StatusBadRequest},
		{proxied, "GET http://games.example/roshambo/", local, []string{"X-Forwarded-For: 203.0.113.9"}, ok},
		{proxied, "GET http://games.example/", "10.0.0.5:9", []string{"X-Forwarded-For: 203.0.113.9"}, ok},
		{proxied, "GET http://games.example/", local, []string{"X-Forwarded-For: 203.0.113.9", "X-Forwarded-Proto: http"}, refused},
		{proxied, "GET http://games.example/", outside, []string{"X-Forwarded-For: 10.0.0.1", "X-Forwarded-Proto: https"}, refused},
		{proxied, "GET http://games.example/roshambo", local, nil, http.StatusSeeOther},
		{proxied, "GET http://games.example/roshambo/nothing", local, nil, http.StatusNotFound},
	} {
		got := c.h.ask(c.request, c.from, c.headers...)
		if got.Code != c.want {
			t.Errorf("%s from %s with %q: got %d, want %d: %s", c.request, c.from, c.headers, got.Code, c.want, got.Body)
		}
		if c.want == wrongHost {
			contains(t, got.Body.String(), "--url")
		}
		contains(t, fmt.Sprint(got.Header()), "default-src 'self'", "frame-ancestors 'none'", "no-referrer", "no-store", "noindex", "nosniff")
	}
	contains(t, plain.log.String(), "--tls-cert")
}

func TestAProxysClientsAreCountedApart(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *setUp) { c.league.Limits.RequestsPerMinute = 1 })
	for _, c := range []struct {
		from, forwarded string
		want            int
	}{{local, "10.0.0.1", 200}, {local, "10.9.9.9, 10.0.0.1", 429}, {local, "10.0.0.2", 200}, {office, "10.0.0.3", 200}, {office, "10.0.0.4", 429}} {
		arcadetest.Equal(t, c.forwarded, h.ask("GET http://localhost/", c.from, "X-Forwarded-For: "+c.forwarded).Code, c.want)
	}
}

func TestTheCookieIsNamedForTheLeagueAndKeptFromScripts(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]string{
		"http://games.example/":          `^roshambo-test-offer=\w{26}; Path=/; Max-Age=\d+; HttpOnly; SameSite=Lax$`,
		"https://games.example/":         `^__Host-roshambo-test-offer=\w{26}; Path=/; Max-Age=\d+; HttpOnly; Secure; SameSite=Lax$`,
		"https://games.example/roshambo": `^__Secure-roshambo-test-offer=\w{26}; Path=/roshambo/; Max-Age=\d+; HttpOnly; Secure; SameSite=Lax$`,
	} {
		if got := serve(t, at(address)).ask("GET http://games.example/", local).Header().Get("Set-Cookie"); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: got %q", address, got)
		}
	}
}

func TestTheFirstVisitIsSmallAndLoadsNothingFromElsewhere(t *testing.T) {
	t.Parallel()
	h := serve(t)
	html := h.client().get("") + h.join("Ada").get("")
	lacks(t, html, "//", "<style", " style=", "onclick")
	total := len(newBody("", []byte(html)).gzipped())
	for name, file := range h.site.static {
		got := h.ask("GET http://localhost/static/"+h.site.version+"/"+name, local, "Accept-Encoding: gzip")
		contains(t, fmt.Sprint(got.Header()), "immutable", "gzip", file.mediaType)
		arcadetest.Equal(t, name+" has a type", file.mediaType != "", true)
		lacks(t, strings.ReplaceAll(string(file.plain), "http://www.w3.org/2000/svg", ""), "http://", "https://", "innerHTML")
		total += got.Body.Len()
	}
	if t.Logf("every file together is %d bytes", total); total > 60_000 {
		t.Error("that is too much")
	}
	contains(t, h.ask("GET http://localhost/static/older/game.js", local).Header().Get("Cache-Control"), "no-store")
}

func TestLongRequestsAreRefused(t *testing.T) {
	t.Parallel()
	h := serve(t)
	c := h.client()
	c.get("")
	lacks(t, c.post("join", "name", "Ada", "more", strings.Repeat("x", maxBody)), gamePageMark)

	conn, err := sshclient.Connect(h.address, 1)
	must(t, err)
	defer conn.Close()
	fmt.Fprintf(conn, "GET / HTTP/1.1\r\nHost: localhost\r\nX: %s\r\n\r\n", strings.Repeat("x", 2*maxHeader))
	answer, _ := io.ReadAll(conn)
	contains(t, string(answer), "431")
}

func TestConnectionsThatAskForNothingKeepNobodyOut(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *setUp) { c.web.limits.waiting, c.web.limits.request = 4, sshclient.Patience })
	ada := h.join("Ada").open()
	var oldest io.Reader
	for i := range 10 {
		conn, err := sshclient.Connect(h.address, 1)
		must(t, err)
		defer conn.Close()
		if i == 0 {
			oldest = conn
		}
	}
	_, _ = io.Copy(io.Discard, oldest) // until it is closed
	contains(t, h.log.String(), "too many connections")
	h.join("Bo").open()
	ada.press("?", "Help")
}

func TestTheLimitsAreThoseInTheManual(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", "limits.md"))
	must(t, err)
	contains(t, string(page), fmt.Sprintf("%d a minute from one address", league.DefaultLimits.RequestsPerMinute),
		fmt.Sprintf("%d, and %d from one address", league.DefaultLimits.Watchers, league.DefaultLimits.WatchersPerAddress),
		fmt.Sprintf("%.0f s to send", defaultLimits.request.Seconds()), fmt.Sprintf("every %.0f s", defaultLimits.ping.Seconds()),
		fmt.Sprintf("headers %d KiB, a form %d KiB, a message %d KiB", maxHeader>>10, maxBody>>10, maxMessage>>10))
}

func TestParseURL(t *testing.T) {
	for text, want := range map[string]string{
		"https://games.example": "https://games.example/", "HTTPS://Games.Example:443/a/../b//": "https://games.example/b/",
		"http://[fd00::1]:8080/x": "http://[fd00::1]:8080/x/", "http://10.0.0.1:80": "http://10.0.0.1/",
		"": "", "games.example": "", "games.example:8080": "", "ftp://a/": "", "https://": "", "https://me@a/": "", "https://a/?b": "", "https://a/#b": "",
		"https://a/b c": "", "https://a/b;c": "", "https://bücher.example/": "",
	} {
		if got, err := ParseURL(text); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q: got %v and %v, want %q", text, got, err, want)
		}
	}
}

func FuzzParseURL(f *testing.F) {
	f.Add("https://games.example:443/roshambo")
	f.Fuzz(func(t *testing.T, text string) {
		if u, err := ParseURL(text); err == nil {
			if again, err := ParseURL(u.String()); err != nil || *again != *u || !strings.HasSuffix(u.Path, "/") {
				t.Errorf("%q gave %v, and then %v and %v", text, u, again, err)
			}
		}
	})
}
