package web

import (
	"context"
	"net/http"
	"net/netip"
	"strings"

	"roshambo/internal/text/printable"
)

// safeHeaders go with every answer. Only the static files may be cached.
var safeHeaders = map[string]string{
	"Content-Security-Policy":      "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Referrer-Policy":              "no-referrer",
	"X-Content-Type-Options":       "nosniff",
	"X-Robots-Tag":                 "noindex, nofollow",
	"Cache-Control":                "no-store",
}

type senderKey struct{}

// senderOf returns the address that guard has found a request to be from.
func senderOf(r *http.Request) netip.AddrPort { return r.Context().Value(senderKey{}).(netip.AddrPort) }

// refusal is why a request is turned away: in words for whoever sent it, and for the host's log.
type refusal struct {
	status    int
	text, why string
}

// guard lets through only the requests that are safe to answer, with the league's own path cut off.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range safeHeaders {
			w.Header().Set(name, value)
		}
		from, refused := s.check(r)
		if refused != nil {
			s.league.Log.Warn("refused", "from", from, "why", refused.why)
			http.Error(w, refused.text, refused.status)
			return
		}
		r = r.Clone(context.WithValue(r.Context(), senderKey{}, from))
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		if r.URL.Path+"/" == s.base() {
			http.Redirect(w, r, s.base(), http.StatusSeeOther)
			return
		}
		if rest, has := strings.CutPrefix(r.URL.Path, s.base()); has { // some proxies have cut it off already
			r.URL.Path, r.URL.RawPath = "/"+rest, ""
		}
		next.ServeHTTP(w, r)
	})
}

func (s *server) check(r *http.Request) (from netip.AddrPort, _ *refusal) {
	from, encrypted, err := s.sender(r)
	switch {
	case err != nil:
		return from, &refusal{http.StatusBadRequest, "The proxy has not said who you are.", "X-Forwarded-For does not end in an IP address"}
	case !s.league.AllowRequest(from.Addr()):
		return from, &refusal{http.StatusTooManyRequests, "Too many requests have come from your address. Wait a moment.", "too many requests"}
	case !encrypted && !isPrivate(from.Addr()):
		return from, &refusal{http.StatusForbidden, "This league has no HTTPS, and so is open only to its own network.",
			"plain HTTP from a public address; for HTTPS give --tls-cert and --tls-key, or put a proxy in front and give its https:// address as --url"}
	case !s.knownHost(r.Host):
		text := "This league does not go by that name. Its host can name it with --url."
		if s.URL != nil {
			text = "This league is at " + s.URL.String() + ", as its host has said with --url."
		}
		return from, &refusal{http.StatusMisdirectedRequest, text, "the Host " + printable.Quote(r.Host) + " is not that of --url; a proxy must pass it on"}
	case !s.fromOwnOrigin(r):
		return from, &refusal{http.StatusForbidden, "That did not come from the league's own page.",
			"the Origin " + printable.Quote(r.Header.Get("Origin")) + " is not " + s.origin(r) + "; behind a proxy, give --url"}
	}
	return from, nil
}

// fromOwnOrigin reports whether a POST or a socket comes from the league's own page. The
// library's check passes every GET, which a socket is, and cannot tell http:// from https://.
func (s *server) fromOwnOrigin(r *http.Request) bool {
	origin, isSocket := r.Header.Get("Origin"), r.Header.Get("Upgrade") != ""
	if (isSocket || r.Method == http.MethodPost) && origin != s.origin(r) {
		return false
	}
	return new(http.CrossOriginProtection).Check(r) == nil
}
