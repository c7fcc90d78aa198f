package arcade

// news is a sentence that waits to be shown, though no action of the session led to it.
type news struct {
	text string
	told chan struct{} // closed while there is text
}

func (n *news) signal() chan struct{} {
	if n.told == nil {
		n.told = make(chan struct{})
	}
	return n.told
}

// Tell gives the session news, in place of any that it has not read. It never waits.
func (s *Session) Tell(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if text == "" {
		return
	}
	if s.news.text == "" {
		close(s.news.signal())
	}
	s.news.text = text
}

// Told returns a channel that is closed once there is News.
func (s *Session) Told() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.news.signal()
}

// News returns what the session was last told, once.
func (s *Session) News() (text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if text = s.news.text; text != "" {
		s.news = news{}
	}
	return text
}
