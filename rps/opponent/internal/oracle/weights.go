package oracle

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// Each file holds its struct's numbers in order, as little-endian float64s.
var (
	//go:embed critic.bin
	criticFile []byte
	//go:embed people.bin
	peopleFile []byte
)

// Trained returns the critic that "measure train" made.
var Trained = sync.OnceValue(func() *Critic { return decode[Critic](criticFile) })

// People returns the prior that "measure fit" made from the games of Brockbank, E. & Vul, E. (2024),
// Repeated rock, paper, scissors play reveals limits in adaptive sequential behavior, Cognitive
// Psychology 151, 101654. Their data is under CC0 1.0.
var People = sync.OnceValue(func() *Prior { return decode[Prior](peopleFile) })

func decode[Weights Critic | Prior](file []byte) *Weights {
	weights := new(Weights)
	if read, err := binary.Decode(file, binary.LittleEndian, weights); err != nil || read != len(file) {
		panic("oracle: the built-in weights do not fit the code; run measure train, and then measure fit")
	}
	return weights
}
