package league

import (
	"net"
	"net/netip"
	"slices"
	"sync"
)

// Queue holds a door's connections that the league has not admitted, so
// that those which never ask for anything cannot keep others out.
type Queue[C interface {
	comparable
	RemoteAddr() net.Addr
}] struct {
	Limit int

	mu      sync.Mutex
	waiting []queued[C] // oldest first
	counts  map[netip.Prefix]int
}

type queued[C any] struct {
	conn C
	from netip.Prefix
}

// Add adds a connection. If the queue is full, it returns the oldest of the address that has the most, for the door to drop.
func (q *Queue[C]) Add(conn C) (evicted C, full bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	full = len(q.waiting) >= q.Limit
	if full {
		evicted = slices.MaxFunc(q.waiting, func(a, b queued[C]) int { return q.counts[a.from] - q.counts[b.from] }).conn
		q.remove(evicted)
	}
	if q.counts == nil {
		q.counts = map[netip.Prefix]int{}
	}
	from, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // zero for a pipe
	added := queued[C]{conn, Network(from.Addr())}
	q.waiting = append(q.waiting, added)
	q.counts[added.from]++
	return evicted, full
}

// Remove removes a connection, if it is there.
func (q *Queue[C]) Remove(conn C) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.remove(conn)
}

func (q *Queue[C]) remove(conn C) {
	at := slices.IndexFunc(q.waiting, func(w queued[C]) bool { return w.conn == conn })
	if at < 0 {
		return
	}
	from := q.waiting[at].from
	q.waiting = slices.Delete(q.waiting, at, at+1)
	q.counts[from]--
	if q.counts[from] == 0 {
		delete(q.counts, from)
	}
}
