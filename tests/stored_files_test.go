package tests

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// stored reads a file that every later version must go on reading.
func stored(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/snapshot/" + name)
	succeed(t, err)
	return data
}

// storedConfig is the config that some stored files were made with.
func storedConfig(t *testing.T, name string) *defs.Config {
	t.Helper()
	config, err := defs.Load("testdata/snapshot/" + name + ".yaml")
	succeed(t, err)
	return config
}

// storedPlaces is the placesOf each snapshot in a stored file.
func storedPlaces(t *testing.T, name string) []string {
	text := strings.ReplaceAll(string(stored(t, name+".places")), "\r", "")
	return strings.Split(strings.TrimSpace(text), "\n")
}

// placesOf is the tick and every actor's place, as they are written beside the stored files.
func placesOf(e *throng.Engine) string {
	var line strings.Builder
	fmt.Fprint(&line, e.Tick())
	for _, a := range slices.Sorted(e.Actors()) {
		fmt.Fprintf(&line, " %d:%v,%v", a, e.Position(a).X, e.Position(a).Y)
	}
	return line.String()
}
