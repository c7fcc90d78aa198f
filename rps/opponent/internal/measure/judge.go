package main

import (
	"io"

	"roshambo/rps/opponent/internal/measure/programs"
	"roshambo/rps/opponent/internal/sparring"
)

const programsPerFamily = 100

// judge plays one bout with each of many generated programs. Their seeds are not the training's.
func judge(w io.Writer) error {
	if err := judgeFamilies(w, "trained families", programs.Training()); err != nil {
		return err
	}
	return judgeFamilies(w, "held-out families", programs.HeldOut())
}

func judgeFamilies(w io.Writer, name string, families []programs.Family) error {
	var partners []sparring.Partner
	for _, family := range families {
		partners = append(partners, sparring.Partner{Name: family.Name, New: family.New})
	}
	return printReturns(w, name, partners, programsPerFamily)
}
