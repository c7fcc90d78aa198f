package league

import (
	"maps"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// MaxPlayers is the default for how many players may join a league.
const MaxPlayers = 1000

// Limits bound what one client or one address can cost the others, through all doors
// together. Package remote has more, on keys, frames and the window's size.
type Limits struct {
	Connections, ConnectionsPerAddress int
	Watchers, WatchersPerAddress       int // live pages, which are not among the Connections
	JoinsPerHour, WrongCodesPerMinute  int // from one address
	RequestsPerMinute                  int // likewise, of a door that has requests without a connection

	Idle      time.Duration // a player may press no key
	Stall     time.Duration // a client may not read
	Reconnect time.Duration // a game waits for a dropped connection
	Shutdown  time.Duration // games have to save when the league stops
}

// DefaultLimits are those in the manual.
var DefaultLimits = Limits{
	Connections: 500, ConnectionsPerAddress: 200, JoinsPerHour: 200, WrongCodesPerMinute: 5, RequestsPerMinute: 6000,
	Watchers: 1000, WatchersPerAddress: 400,
	Idle: 30 * time.Minute, Stall: 30 * time.Second, Reconnect: 30 * time.Minute, Shutdown: 4 * time.Second,
}

// For each message of the log.
const logLinesPerSecond, logBurst = 1, 500

// address is the count and the rate limits of one IP address.
type address struct {
	visits, watchers            int
	joins, wrongCodes, requests *rate.Limiter
}

// Network returns what counts as one address. That is a whole /64 in IPv6, since one machine may own all of it.
func Network(ip netip.Addr) netip.Prefix {
	ip = ip.Unmap()
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64)) // the length fits
	return prefix
}

// address returns an IP address's entry, which it makes if need be. The caller holds l.mu.
func (l *League) address(ip netip.Addr) *address {
	l.sweep()
	network := Network(ip)
	if l.addresses[network] == nil {
		per := func(period time.Duration, count int) *rate.Limiter {
			return rate.NewLimiter(rate.Every(period/time.Duration(count)), count)
		}
		l.addresses[network] = &address{
			joins: per(time.Hour, l.Limits.JoinsPerHour), wrongCodes: per(time.Minute, l.Limits.WrongCodesPerMinute),
			requests: per(time.Minute, l.Limits.RequestsPerMinute),
		}
	}
	return l.addresses[network]
}

// AllowRequest counts a request from an address, and reports whether it is within the limit.
func (l *League) AllowRequest(from netip.Addr) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.address(from).requests.Allow()
}

// sweep forgets, once a minute, the addresses with no connections and no used-up rate limit.
func (l *League) sweep() {
	if time.Since(l.swept) < time.Minute {
		return
	}
	l.swept = time.Now()
	full := func(limit *rate.Limiter) bool { return limit.Tokens() >= float64(limit.Burst()) }
	maps.DeleteFunc(l.addresses, func(_ netip.Prefix, a *address) bool {
		return a.visits+a.watchers == 0 && full(a.joins) && full(a.wrongCodes) && full(a.requests)
	})
}
