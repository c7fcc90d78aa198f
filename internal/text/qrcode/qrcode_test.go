package qrcode

import (
	"slices"
	"strings"
	"testing"
)

func TestLinesHaveEveryUpperPixelInTheBackground(t *testing.T) {
	const link = "https://games.example/roshambo/link#t2kk-cxnx-hpcx"
	signs := map[bool]string{true: string(Dark), false: string(Light)}
	upper := Lines(link, func(run string, dark bool) string {
		return strings.NewReplacer(" ", signs[dark], "▄", signs[dark]).Replace(run)
	})
	lower := Lines(link, func(run string, dark bool) string {
		return strings.NewReplacer(" ", signs[dark], "▄", signs[!dark]).Replace(run)
	})
	var drawn []string
	for y := range upper {
		drawn = append(drawn, upper[y], lower[y])
	}
	if len(drawn) == 0 || !slices.Equal(drawn, Pixels(link)) {
		t.Errorf("the lines draw:\n%s", strings.Join(drawn, "\n"))
	}
}
