package project

import (
	"os/exec"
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
