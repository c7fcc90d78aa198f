package web

import (
	"crypto/rand"
	"net/http"
	"strings"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/league"
	"roshambo/internal/text/pattern"
)

// A browser is known by a random secret in its device cookie. It gets that secret beforehand, in
// an offer cookie, with the form that joins. So a browser that refuses cookies makes no player,
// one that loses the form's answer is still known, and a removed device's secret is never used again.
type cookie struct {
	suffix string
	life   time.Duration
}

var (
	deviceCookie = cookie{"", 400 * 24 * time.Hour} // the most that browsers allow
	offerCookie  = cookie{"-offer", 24 * time.Hour}

	wellFormed = pattern.Lazy(`^[A-Z2-7]{26,64}$`) // as from rand.Text
)

func (s *server) cookieName(c cookie) string {
	name := "roshambo-" + s.League + c.suffix
	switch {
	case s.scheme() == "http":
		return name
	case s.base() == "/":
		return "__Host-" + name // which no other host of the domain can set
	}
	return "__Secure-" + name
}

// secret returns a cookie's secret, or "" if the browser has none.
func (s *server) secret(r *http.Request, c cookie) string {
	if sent, err := r.Cookie(s.cookieName(c)); err == nil && wellFormed().MatchString(sent.Value) {
		return sent.Value
	}
	return ""
}

// setSecret sets a cookie, or removes it for "".
func (s *server) setSecret(w http.ResponseWriter, c cookie, secret string) {
	age := int(c.life.Seconds())
	if secret == "" {
		age = -1
	}
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName(c), Value: secret, Path: s.base(), MaxAge: age,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.scheme() == "https",
	})
}

// offer gives the browser a secret to join with, unless it has one that is not in use.
func (s *server) offer(w http.ResponseWriter, r *http.Request, who browser) {
	secret := s.secret(r, offerCookie)
	if secret == "" || secret == who.secret {
		secret = rand.Text()
	}
	s.setSecret(w, offerCookie, secret)
}

// browser is who a request is from. A stranger has no device and no player, and a TV has only its secret.
type browser struct {
	league.Client
	secret string
	player arcade.Player
}

func (b browser) known() bool { return b.Device != "" }
func (b browser) isTV() bool  { return b.Device == "" && b.secret != "" }

// onlooker returns the browser as the client of a page, to whom a TV is a device too.
func (b browser) onlooker() league.Client {
	if b.isTV() {
		b.Device = arcade.BrowserID(b.secret)
	}
	return b.Client
}

// identify finds the player whose browser a request is from, and renews its cookie. Its error may be a ban.
func (s *server) identify(w http.ResponseWriter, r *http.Request) (browser, error) {
	stranger := browser{Client: league.Client{From: senderOf(r)}}
	for _, c := range []cookie{offerCookie, deviceCookie} {
		who := browser{Client: stranger.Client, secret: s.secret(r, c)}
		if who.secret == "" {
			continue
		}
		who.Device = arcade.BrowserID(who.secret)
		id, known, err := s.league.Identify(who.Client)
		if known {
			who.player, err = s.league.Arcade.Visitor().LastRead().Player(id)
			s.keep(w, who.secret, c)
			return who, err
		}
		if err != nil {
			return stranger, err
		}
		if accounts.IsTV(s.league.Arcade.Visitor().LastRead(), who.Device) {
			s.keep(w, who.secret, c)
			return browser{Client: stranger.Client, secret: who.secret}, nil
		}
	}
	return stranger, nil
}

// keep makes a secret, which the browser has sent in a cookie, its device.
func (s *server) keep(w http.ResponseWriter, secret string, sentIn cookie) {
	s.setSecret(w, deviceCookie, secret)
	if sentIn == offerCookie {
		s.setSecret(w, offerCookie, "")
	}
}

// The first word of each list that a User-Agent holds names the browser or its system. Most claim to be others too.
var (
	browsers = [][2]string{{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser", "Samsung Internet"}, {"Firefox", "Firefox"}, {"FxiOS", "Firefox"},
		{"; wv)", "An app"}, {"Chrom", "Chrome"}, {"CriOS", "Chrome"}, {"Safari", "Safari"}, {"Mobile/", "An app"}, {"", "A browser"}}
	systems = [][2]string{{"iPhone", " on iPhone"}, {"iPad", " on iPad"}, {"Android", " on Android"}, {"CrOS", " on ChromeOS"},
		{"Windows", " on Windows"}, {"Macintosh", " on Mac"}, {"Linux", " on Linux"}}
)

// label names a browser for its player, as in "Safari on iPhone". None of the header's own text is kept.
func label(userAgent string) (label string) {
	for _, names := range [][][2]string{browsers, systems} {
		for _, name := range names {
			if strings.Contains(userAgent, name[0]) {
				label += name[1]
				break
			}
		}
	}
	return label
}
