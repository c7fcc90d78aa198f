package roster_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"roshambo/roster"
	"roshambo/rps"
)

// Read a roster, settle a bid, and write the roster back.
func Example() {
	players, _, err := roster.Read(strings.NewReader("John Doe\n5 4 0 1 70\nLisa Smith\n16 13 2 1 105\n"))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := players.Settle("john doe", 40, rps.Win); err != nil {
		log.Fatal(err)
	}
	if err := players.Write(os.Stdout); err != nil {
		log.Fatal(err)
	}
	winner, _ := players.Winner()
	fmt.Println(winner.Name, "leads, winning", winner.WinRate())
	// Output:
	// John Doe
	// 6 5 0 1 110
	// Lisa Smith
	// 16 13 2 1 105
	// John Doe leads, winning 83.3%
}

func ExampleRoster_Add() {
	var players roster.Roster
	fmt.Println(players.Add("  Ada "))
	_, err := players.Add("ADA")
	fmt.Println(err)
	// Output:
	// {Ada 0 0 0 0 100} <nil>
	// player Ada already exists
}
