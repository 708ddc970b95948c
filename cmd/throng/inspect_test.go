package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/configs"
)

// startInspector runs throng inspect until the test ends, and returns a function that gets from it.
func startInspector(t *testing.T, args ...string) (get func(query string) string) {
	ctx, stop := context.WithCancel(context.Background())
	output, out := io.Pipe()
	status := make(chan int)
	go func() {
		status <- console.Run(ctx, rootCommand(), append([]string{"inspect", "--listen", "127.0.0.1:0"}, args...), out, out)
	}()
	t.Cleanup(func() {
		stop()
		if output.Close(); <-status != 130 {
			t.Error("the command did not end as interrupted")
		}
	})
	line, _ := bufio.NewReader(output).ReadString('\n')
	if !strings.HasPrefix(line, "Open http://127.0.0.1:") {
		t.Fatal(line)
	}
	return func(query string) string {
		response, err := http.Get(strings.Fields(line)[1] + query)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatal(err, string(body))
		}
		return string(body)
	}
}

func TestInspectShowsFaultsAndOpensRecordings(t *testing.T) {
	config, recording := filepath.Join(t.TempDir(), "boss.yaml"), filepath.Join(t.TempDir(), "boss.recording")
	save := func(path, text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	boss, _ := configs.FS.ReadFile("boss.yaml")
	save(config, string(boss))
	get := startInspector(t, config, "--paused")
	save(recording, get("?get=recording"))
	if frame := startInspector(t, "boss", "--recording", recording)("?get=frame&actor=1"); !strings.Contains(frame, "EnterPhase2") {
		t.Errorf("the recording shows %q", frame)
	}

	// The watcher may start after the first save, so it is repeated, slowly enough for each to settle.
	broken := strings.Replace(string(boss), "[EnterPhase2]", "[EnterPhase3]", 1)
	for began := time.Now(); !strings.Contains(get("?get=frame"), "EnterPhase3"); time.Sleep(400 * time.Millisecond) {
		if broken += "\n"; time.Since(began) > 30*time.Second {
			t.Fatal("the fault never reached the page")
		}
		save(config, broken)
	}
}

func TestInspectMarksARecordingOfOlderRules(t *testing.T) {
	const files = "../../tests/testdata/snapshot/"
	var stderr strings.Builder
	flags := inspectFlags{recording: files + "v1.maze.recording"}
	inspector, _, err := flags.open(files+"maze.yaml", &stderr)
	if err != nil {
		t.Fatal(err)
	}
	defer inspector.Close()
	if !strings.Contains(stderr.String(), "v1.maze.recording was recorded under older rules") {
		t.Errorf("the command says %q", stderr.String())
	}
}

func TestInspectRefusals(t *testing.T) {
	for flags, want := range map[string]string{
		"--history -1":                "--history must be from 0",
		"--listen 127.0.0.1":          "Choose another address",
		"--recording inspect_test.go": "recording",
	} {
		var out strings.Builder
		args := append([]string{"inspect", "boss"}, strings.Fields(flags)...)
		if status := console.Run(t.Context(), rootCommand(), args, &out, &out); status != 1 || !strings.Contains(out.String(), want) {
			t.Errorf("%s: status %d, %q", flags, status, out.String())
		}
	}
}
