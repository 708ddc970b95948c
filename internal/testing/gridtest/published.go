package gridtest

import (
	"os"
	"path/filepath"
	"testing"
)

// MapsVariable is the environment variable that names a folder of maps made by others.
const MapsVariable = "THRONG_MAPS"

// Published lists the files of that folder that match a pattern. It skips the test if there is no
// folder, and fails it if nothing matches.
func Published(tb testing.TB, pattern string) []string {
	tb.Helper()
	folder := os.Getenv(MapsVariable)
	if folder == "" {
		tb.Skipf("%s is not set", MapsVariable)
	}
	paths, err := filepath.Glob(filepath.Join(folder, pattern))
	if len(paths) == 0 {
		tb.Fatalf("%s is %s, which has no %s (%v)", MapsVariable, folder, pattern, err)
	}
	return paths
}
