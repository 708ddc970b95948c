package project

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// This test links the whole engine, and the program that it runs links only defs.
func TestDefsReportsTheSameWhateverIsLinked(t *testing.T) {
	const path = root + "/defs/testdata/cases/error_two_typos.yaml"
	alone, err := exec.Command("go", "run", "./testdata/defsalone", path).Output()
	if err != nil {
		t.Fatal(err)
	}
	_, err = defs.Load(path)
	if err == nil || err.Error() != string(alone) || !strings.Contains(err.Error(), "cooldwn") {
		t.Errorf("alone, defs reports\n%s\nand with the engine\n%v", alone, err)
	}
	_, err = throng.Load(path, throng.Options{})
	if err == nil || !strings.HasPrefix(err.Error(), string(alone)) || !strings.Contains(err.Error(), "Helth") {
		t.Errorf("throng.Load must add the unknown stat, but reports\n%v", err)
	}
}

// One call that looks a method up by a name that is not constant makes the linker keep every exported method.
func TestTheLinkerDropsAGamesUnusedMethods(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "game")
	if out, err := exec.Command("go", "build", "-ldflags=-w", "-o", binary, "./testdata/unusedmethod").CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	data, err := os.ReadFile(binary)
	if err != nil {
		t.Fatal(err)
	}
	used, unused := bytes.Contains(data, []byte("text of a used method")), bytes.Contains(data, []byte("text of an unused method"))
	if !used || unused {
		t.Errorf("the used method is linked: %v; the unused one: %v", used, unused)
	}
}
