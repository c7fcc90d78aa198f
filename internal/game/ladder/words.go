package ladder

import "fmt"

// Aim says how a bout is won, as a sentence.
func (r Rule) Aim() string {
	if r.Margin > 0 {
		return fmt.Sprintf("Get %d ahead within %d rounds.", r.Margin, r.Rounds)
	}
	return fmt.Sprintf("Finish %d rounds level or ahead.", r.Rounds)
}

// Standing puts the lead into words: "3 ahead", "level" or "2 behind".
func (b Bout) Standing() string {
	switch lead := b.Lead(); {
	case lead > 0:
		return fmt.Sprint(lead, " ahead")
	case lead < 0:
		return fmt.Sprint(-lead, " behind")
	}
	return "level"
}
