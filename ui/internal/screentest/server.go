package screentest

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/lobby"
	"roshambo/roster"
	"roshambo/ui/internal/view"
)

// Server is three players and a visitor in one lobby. Nothing is animated on their screens.
type Server struct {
	Host                 *arcadetest.Window
	Ada, Bo, Cy, Visitor *Driver

	t *testing.T
}

// Serve runs a test in a synctest bubble, whose clock moves only by Pass.
func Serve(t *testing.T, test func(*testing.T, *Server)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		players := arcadetest.Files{"players.txt": "Ada\n0 0 0 0 100\nBo\n0 0 0 0 90\nCy\n0 0 0 0 80\n"}
		s := &Server{Host: arcadetest.Open(t, players, arcadetest.Unseeded), t: t}
		arcadetest.Standings(t, s.Host) // the lobby starts from those last read
		server := lobby.New(s.Host.Arcade)
		defer server.Close()
		connect := func(game *arcadetest.Window) *Driver {
			d := newDriver(t, game)
			d.server, d.Env.Animate, d.Env.Member = s, false, server.Enter(game.Session)
			return d
		}
		s.Ada, s.Bo, s.Cy = connect(s.Host.As("Ada")), connect(s.Host.As("Bo")), connect(s.Host.As("Cy"))
		s.Visitor = connect(s.Host.Visitor())
		test(t, s)
	})
}

func (s *Server) drivers() []*Driver { return []*Driver{s.Ada, s.Bo, s.Cy, s.Visitor} }

// Settle waits until the lobby is idle, and has every screen catch up with it.
func (s *Server) Settle() {
	for range 2 { // catching up may lead to a save
		synctest.Wait()
		for _, d := range s.drivers() {
			d.CatchUp()
		}
	}
}

// Pass moves the clock on, and then sends each Wake's message that has come due.
func (s *Server) Pass(duration time.Duration) {
	time.Sleep(duration)
	s.Settle()
	for _, d := range s.drivers() {
		for {
			i := slices.IndexFunc(d.alarms, func(w view.Wake) bool { return !w.At.After(time.Now()) })
			if i < 0 {
				break
			}
			msg := d.alarms[i].Msg
			d.alarms = slices.Delete(d.alarms, i, i+1)
			d.Send(msg)
		}
	}
	s.Settle()
}

// AddCup adds a cup that starts in an hour, and enters some players for it.
func (s *Server) AddCup(name string, entrants ...roster.ID) cups.Cup {
	s.t.Helper()
	c, err := cups.Create(s.Host.Session, name, time.Now().Add(time.Second+time.Hour), false)
	arcadetest.Must(s.t, err)
	for _, id := range entrants {
		c, err = cups.Join(s.Host.As(id).Session, id, name)
		arcadetest.Must(s.t, err)
	}
	s.Pass(time.Second) // the lobby reads the folder at a bounded rate
	return c
}
