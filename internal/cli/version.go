package cli

import (
	"runtime/debug"
	"strings"
)

// release is set by the linker in a release build.
var release string

// version is the release, else what the Go toolchain learnt from git, if anything.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.0.0-devel"
}
