//go:build !js

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/throng/throng/cmd/internal/console"
)

func TestEditBuildsAConfigWhoseTestPasses(t *testing.T) {
	config := filepath.Join(t.TempDir(), "new.yaml")
	ctx, stop := context.WithCancel(context.Background())
	output, out := io.Pipe()
	status := make(chan int)
	go func() {
		status <- console.Run(ctx, rootCommand(), []string{"edit", config, "--listen", "127.0.0.1:0", "--paused", "--action", "Wave"}, out, out)
	}()
	defer func() {
		stop()
		if output.Close(); <-status != 130 {
			t.Error("the command did not end as interrupted")
		}
	}()
	line, _ := bufio.NewReader(output).ReadString('\n')
	address, token, _ := strings.Cut(strings.Fields(line)[1], "?token=")
	var state struct {
		Revision string
		Running  bool
	}
	call := func(method, name, body string) []byte {
		request, _ := http.NewRequest(method, address+"api/"+name, strings.NewReader(body))
		request.Header.Set("X-Throng-Token", token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		answer, _ := io.ReadAll(response.Body)
		if response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %s", name, answer)
		}
		return answer
	}
	change := func(name, fields string) {
		for state.Running = false; !state.Running && t.Context().Err() == nil; time.Sleep(time.Millisecond) {
			json.Unmarshal(call("GET", "state", ""), &state)
		}
		call("POST", name, fmt.Sprintf(`{"revision": %q, %s}`, state.Revision, fields))
	}
	change("edit", `"ops": [{"op": "insert", "path": ["ai_behavior", 0], "value": {"name": "Greet", "task": [{"Action": "Wave"}, {"Wait": 5}]}},
		{"op": "insert", "path": ["ai_archetype", 0], "value": {"name": "Guard", "behaviors": ["Greet"]}},
		{"op": "insert", "path": ["scene", "actors", 0], "value": {"name": "guard", "archetype": "Guard", "count": 2}}]`)
	change("test", `"actor": 2, "to": 10`)
	var report strings.Builder
	if console.Run(ctx, rootCommand(), []string{"test", config, "--action", "Wave"}, &report, &report) != 0 || !strings.Contains(report.String(), "1 passed") {
		t.Error(report.String())
	}
}

func TestEditRefusesWhatItCannotSave(t *testing.T) {
	for want, arg := range map[string]string{"is built in": "boss", "there is no folder": filepath.Join(t.TempDir(), "gone", "ai.yaml")} {
		var report strings.Builder
		if console.Run(t.Context(), rootCommand(), []string{"edit", arg}, &report, &report) != 1 || !strings.Contains(report.String(), want) {
			t.Errorf("%s: %s", arg, &report)
		}
	}
}
