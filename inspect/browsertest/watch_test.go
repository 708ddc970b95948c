package browsertest

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// mapTab is the page of a running throng inspect, whose scene has its map in a folder of its own.
type mapTab struct {
	*tab
	folder string
}

func openMap(t *testing.T) *mapTab {
	if browser == nil {
		t.Skip("chromium is not on PATH, so the inspector's page is not tested")
	}
	root := t.TempDir()
	p, config := &mapTab{&tab{T: t}, filepath.Join(root, "maps")}, filepath.Join(root, "ai.yaml")
	p.ok(os.WriteFile(config, []byte("scene: {map: maps/yard.txt, actors: [{name: guard, at: [0.5, 1.5]}]}"), 0o644))
	p.saveMap("...\n...\n")
	command, err := throngCommand()
	p.ok(err)
	server := exec.Command(command, "inspect", config, "--paused", "--listen", "127.0.0.1:0")
	output, err := server.StdoutPipe()
	p.ok(err)
	p.ok(server.Start())
	t.Cleanup(func() { kill(server) })
	line, err := bufio.NewReader(output).ReadString('\n')
	p.ok(err)
	p.tab = openGame(t, &game{url: regexp.MustCompile(`http://\S+`).FindString(line)})
	return p
}

func (p *mapTab) ok(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *mapTab) saveMap(rows string) {
	p.ok(os.MkdirAll(p.folder, 0o755))
	p.ok(os.WriteFile(filepath.Join(p.folder, "yard.txt"), []byte(rows), 0o644))
}

func TestAMapIsSavedWithAFaultAndMended(t *testing.T) {
	p := openMap(t)
	p.saveMap("...\n.?.\n")
	p.awaitPart("#fault", "'?'")
	p.saveMap("...\n...\n...\n")
	p.awaitPart("#unapplied", "The map has changed")
	p.await("#fault", "")
	p.click("#unapplied button")
	p.await("#unapplied", "")

	// This map reads well, and has no room for the guard.
	p.saveMap("...\n")
	p.click("#unapplied button")
	p.awaitPart("#fault", "ai.yaml:1:")
	p.saveMap("...\n...\n...\n")
	p.await("#fault", "")
	p.until("!$('notices').textContent.includes('ai.yaml')")
}

func TestAMapsFolderIsRemovedAndMadeAgain(t *testing.T) {
	p := openMap(t)
	p.ok(os.RemoveAll(p.folder))
	p.awaitPart("#fault", "yard.txt")
	p.saveMap("...\n...\n")
	p.await("#fault", "")
	p.saveMap("..#\n...\n")
	p.awaitPart("#unapplied", "The map has changed")
}
