package web

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"

	"roshambo/internal/text/pattern"
)

var plain = pattern.Lazy(`^[\w:\[\].-]+(/[\w/.~-]*)?$`)

// ParseURL reads the address at which people reach the league. It returns it as a browser
// would write it, with a slash at the end.
func ParseURL(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	switch {
	case err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https":
		return nil, errors.New("it must start with http:// or https://, and a host's name")
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return nil, errors.New("it can have no user, no ? and no #")
	case !plain().MatchString(u.Host + u.Path):
		return nil, errors.New("it can have only letters from a to z, digits, and / . _ ~ -; write any other host's name in its xn-- form")
	}
	return &url.URL{Scheme: u.Scheme, Host: canonicalHost(u.Scheme, u.Host), Path: strings.TrimSuffix(path.Clean("/"+u.Path), "/") + "/"}, nil
}

// canonicalHost drops letter case, and a port that is the scheme's usual one.
func canonicalHost(scheme, host string) string {
	return strings.TrimSuffix(strings.ToLower(host), map[string]string{"http": ":80", "https": ":443"}[scheme])
}

func (s *server) scheme() string {
	switch {
	case s.URL != nil:
		return s.URL.Scheme
	case s.TLS != nil:
		return "https"
	}
	return "http"
}

// origin returns the league's own origin, for a request whose Host is known.
func (s *server) origin(r *http.Request) string {
	return s.scheme() + "://" + canonicalHost(s.scheme(), r.Host)
}

// knownHost reports whether a request is meant for this league. A site that points its own
// name at this machine would otherwise be the same origin as the league, to a browser.
func (s *server) knownHost(host string) bool {
	if s.URL != nil {
		return canonicalHost(s.URL.Scheme, host) == s.URL.Host
	}
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	if _, err := netip.ParseAddr(name); err == nil || name == "localhost" {
		return true
	}
	machine, _ := os.Hostname()
	machine = strings.ToLower(machine)
	return machine != "" && (name == machine || name == machine+".local")
}

// sender returns the address that a request is from, and whether its way here was encrypted.
// Only a proxy's own, last entry of X-Forwarded-For counts: the client can write the others.
func (s *server) sender(r *http.Request) (from netip.AddrPort, encrypted bool, _ error) {
	from, err := netip.ParseAddrPort(r.RemoteAddr)
	peer := from.Addr().Unmap().WithZone("")
	isProxy := peer.IsLoopback() || slices.ContainsFunc(s.Proxies, func(p netip.Prefix) bool { return p.Contains(peer) })
	forwarded := r.Header.Values("X-Forwarded-For")
	if err != nil || !isProxy || len(forwarded) == 0 {
		return from, r.TLS != nil, err
	}
	entries := strings.Split(forwarded[len(forwarded)-1], ",")
	last := strings.TrimSpace(entries[len(entries)-1])
	encrypted = s.scheme() == "https" && r.Header.Get("X-Forwarded-Proto") != "http"
	if ip, err := netip.ParseAddr(last); err == nil {
		return netip.AddrPortFrom(ip, 0), encrypted, nil
	}
	from, err = netip.ParseAddrPort(last)
	return from, encrypted, err
}

// sharedSpace is the range of carriers' NAT, which VPNs such as Tailscale use.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

func isPrivate(ip netip.Addr) bool {
	ip = ip.Unmap()
	return ip.IsLoopback() || ip.IsPrivate() || ip.IsLinkLocalUnicast() || sharedSpace.Contains(ip)
}
