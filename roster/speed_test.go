package roster

import (
	"io"
	"testing"
)

func BenchmarkRead1000(b *testing.B) {
	text := league(1000)
	b.ReportAllocs()
	for b.Loop() {
		mustRead(b, text)
	}
}

func BenchmarkWrite1000(b *testing.B) {
	r := mustRead(b, league(1000))
	b.ReportAllocs()
	for b.Loop() {
		if err := r.Write(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
