// Package pattern compiles regular expressions when they are first used. Compiling them all at the
// start would be a twelfth of the time that a short command takes.
package pattern

import (
	"regexp"
	"sync"
)

// Lazy returns a function that compiles the expression once.
func Lazy(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
