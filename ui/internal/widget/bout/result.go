package bout

import (
	"roshambo/assets"
	"roshambo/internal/game/ladder"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Result is the page after a bout against somebody with a face.
type Result struct {
	Verdict, News string // styled, a line each
	Face          assets.Picture
	Words         string // what the other side says of the outcome
	Review        Review
	Buttons       layout.Block // left out where there is no room
}

// Draw lays the page out. A long confession takes the place of the other words.
func (r Result) Draw(t *theme.Theme, size layout.Size) layout.Block {
	if size.Narrow() {
		return r.drawNarrow(t, size)
	}
	const heading, besideFace = 2, 16 // the lines of the verdict and news, and of all but the face
	face := t.Face(r.Face, FaceScale(t, layout.Size{Width: size.Width / 3, Height: size.Height - besideFace}))
	width := min(size.Width-face.Width()-4, widestSpeech)
	confession := layout.Wrap(r.Review.Confession, width-1)
	for i, line := range confession {
		confession[i] = t.Strong.Render(line)
	}
	speech, rounds := layout.Text(confession...).Shift(1, 0), r.Review.Strip(t, size.Width-2)
	if words := Speech(t, r.Words, width); heading+len(words.Lines)+len(speech.Lines)+len(rounds.Lines) <= size.Height {
		speech = layout.Stack(words, speech)
	}
	if size.Height <= besideFace {
		r.Buttons = layout.Block{}
	}
	speaker, above := layout.Row(2, face, speech.Shift(0, (len(face.Lines)-len(speech.Lines))/2)), layout.Gap()
	if heading+len(speaker.Lines)+len(rounds.Lines)+1 == size.Height { // the one spare line goes below, or "You" would label the face
		above = layout.Block{}
	}
	return layout.Page(size,
		layout.Text(r.Verdict), layout.Text(r.News), above, speaker, layout.Gap(), rounds, layout.Gap(), r.Buttons,
	).Framed(size, "", "")
}

// drawNarrow has the confession below the face.
func (r Result) drawNarrow(t *theme.Theme, size layout.Size) layout.Block {
	speaker := layout.Beside(1, t.Face(r.Face, 1), Speech(t, r.Words, size.Width-assets.FaceWidth-1))
	return layout.Page(size,
		layout.Text(r.Verdict), layout.Text(r.News), layout.Gap(), speaker.Optional(), layout.Gap(),
		theme.Paragraph(t.Strong, r.Review.Confession, size.Width), layout.Gap(), r.Review.Strip(t, size.Width), layout.Gap(), r.Buttons.Optional(),
	).Framed(size, "", "")
}

// FinalLead says how a bout stood at its end, as in "3 ahead after 40 rounds".
func FinalLead(played ladder.Bout) string {
	if len(played.Rounds) == 0 {
		return "before the first round"
	}
	return played.LeadText() + " after " + wording.Count(len(played.Rounds), "round")
}

// FaceScale returns the largest scale at which a face fits in room.
func FaceScale(t *theme.Theme, room layout.Size) int {
	const largest = 3
	if t.ASCII { // a line drawing has only one size
		return 1
	}
	return max(1, min(room.Width/assets.FaceWidth, room.Height/assets.FaceHeight, largest))
}
