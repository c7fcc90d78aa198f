//go:build !unix

package store

import "log"

func become(_, _ string) { log.Fatal("there are no Unix users here") }
