// Roshambo is Rock-Paper-Scissors for points, in the terminal.
package main

import (
	_ "embed"
	"os"

	"roshambo/internal/cli"
)

//go:embed players.txt
var starter []byte

func main() {
	os.Exit(cli.Run(starter))
}
