//go:build !js

package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/throng/throng/defs"
)

// watcher reports each change as the names of the config's behaviors, or as its error.
type watcher struct {
	*testing.T
	changes chan string
}

func start(t *testing.T, path string, files map[string]string) watcher {
	t.Chdir(t.TempDir())
	w := watcher{t, make(chan string, 100)}
	for name, text := range files {
		w.save(name, text)
	}
	ready, done := make(chan bool), make(chan error, 1)
	go func() {
		done <- run(t.Context(), path, func() { close(ready) }, func(config *defs.Config, err error) {
			if err != nil {
				w.changes <- "error: " + err.Error()
				return
			}
			var names []string
			for _, b := range config.Behaviors {
				names = append(names, b.Name)
			}
			w.changes <- fmt.Sprint(names)
		})
	}()
	select {
	case <-ready:
	case err := <-done:
		t.Fatal(err)
	}
	t.Cleanup(func() { w.ok(<-done) })
	return w
}

func (w watcher) ok(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w watcher) save(name, text string) {
	w.ok(os.MkdirAll(filepath.Dir(name), 0o777))
	w.ok(os.WriteFile(name, []byte(text), 0o666))
}

// await passes over other changes, because a slow machine may be caught in the middle of a save.
func (w watcher) await(want string) {
	w.Helper()
	for deadline := time.After(20 * time.Second); ; {
		select {
		case got := <-w.changes:
			if strings.Contains(got, want) {
				return
			}
		case <-deadline:
			w.Fatalf("no change gave %q", want)
		}
	}
}

func behavior(name string) string { return "ai_behavior: [{name: " + name + "}]\n" }

func TestFileSurvivesEveryWayOfSaving(t *testing.T) {
	w := start(t, "ai.yaml", map[string]string{"ai.yaml": behavior("A")})
	w.save("notes.yaml", "not part of it")
	select {
	case got := <-w.changes:
		t.Fatalf("another file gave %s", got)
	case <-time.After(3 * settle):
	}
	w.save("ai.yaml", behavior("InPlace"))
	w.await("[InPlace]")
	for _, name := range []string{"Renamed", "Again"} {
		w.save("ai.tmp", behavior(name))
		w.ok(os.Rename("ai.tmp", "ai.yaml"))
		w.await("[" + name + "]")
	}
	w.ok(os.Rename("ai.yaml", "ai.yaml~"))
	w.await("error: ")
	w.save("ai.yaml", "ai_behaviour: []")
	w.await("error: ai.yaml:1:1")
	w.save("ai.yaml", behavior("Mended"))
	w.await("[Mended]")
}

func TestFolder(t *testing.T) {
	w := start(t, "ai", map[string]string{"ai/a.yaml": behavior("A")})
	w.save("ai/new/deep/b.yaml", behavior("B"))
	w.await("[A B]")
	w.save("ai/new/deep/b.yaml", behavior("Bee"))
	w.await("[A Bee]")
	w.ok(os.Remove("ai/a.yaml"))
	w.await("[Bee]")
	w.save("next/c.yaml", behavior("C"))
	w.ok(os.RemoveAll("ai"))
	w.ok(os.Rename("next", "ai"))
	w.await("[C]")
	w.save("ai/c.yaml", behavior("Cee"))
	w.await("[Cee]")
}

func TestMapFileAndLink(t *testing.T) {
	w := start(t, "ai/a.yaml", map[string]string{"ai/a.yaml": behavior("A") + "scene: {map: {file: ../maps/m.txt}}", "maps/m.txt": ".."})
	w.save("maps/m.txt", "...")
	w.await("[A]")
	w.save("elsewhere/real.yaml", behavior("Linked"))
	if err := os.Symlink("../elsewhere/real.yaml", "ai/link"); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	w.ok(os.Rename("ai/link", "ai/a.yaml"))
	w.await("[Linked]")
	w.save("elsewhere/real.yaml", behavior("Through"))
	w.await("[Through]")
}

func TestNothingToWatch(t *testing.T) {
	if err := Config(t.Context(), filepath.Join(t.TempDir(), "gone.yaml"), nil); err == nil || !strings.Contains(err.Error(), "gone.yaml") {
		t.Error(err)
	}
}

func TestTilesetsAndLinkedFolders(t *testing.T) {
	w := start(t, "ai", map[string]string{
		"ai/a.yaml": behavior("A") + "scene: {map: ../maps/m.tmx}", "sets/t.tsx": "<tileset/>", "common/deep/b.yaml": behavior("B"),
		"maps/m.tmx": `<map orientation="orthogonal" width="1" height="1"><tileset firstgid="1" source="../sets/t.tsx"/></map>`,
	})
	w.save("sets/t.tsx", `<tileset name="saved"/>`)
	w.await("[A]")
	if err := os.Symlink("../common", "ai/linked"); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	w.ok(os.Symlink("../ai", "common/back"))
	w.await("[A B]")
	w.save("common/deep/c.yaml", behavior("C"))
	w.await("[A B C]")
}

func TestFoldersThatGoAndComeBack(t *testing.T) {
	w := start(t, "ai/a.yaml", map[string]string{"ai/a.yaml": behavior("A") + "scene: {map: ../art/maps/m.txt}", "art/maps/m.txt": ".."})
	for _, remove := range []func() error{
		func() error { return os.RemoveAll("art/maps") },
		func() error { return os.RemoveAll("art") },
		func() error { return os.Rename("art", "old") },
	} {
		w.ok(remove())
		w.await("[A]")
		w.save("art/maps/m.txt", "...")
		w.await("[A]")
		w.save("art/maps/m.txt", "....")
		w.await("[A]")
	}
	w.ok(os.RemoveAll("ai"))
	w.await("error: ")
	w.save("ai/a.yaml", behavior("Back"))
	w.await("[Back]")
}
