//go:build !js

package main

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/throng/throng/cmd/internal/console"
)

// screen is a terminal that a test reads while a command writes to it.
type screen struct {
	mutex sync.Mutex
	text  string
}

func (s *screen) Write(p []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.text += string(p)
	return len(p), nil
}

// await waits for some texts in turn, and forgets all up to the last.
func (s *screen) await(t *testing.T, texts ...string) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); len(texts) > 0; time.Sleep(time.Millisecond) {
		s.mutex.Lock()
		shown, rest, found := strings.Cut(s.text, texts[0])
		if found {
			s.text, texts = rest, texts[1:]
		}
		s.mutex.Unlock()
		if !found && time.Now().After(deadline) {
			t.Fatalf("no %q in\n%s", texts[0], shown)
		}
	}
}

func TestWatchFollowsSaves(t *testing.T) {
	dog := barker + "  map: {file: yard.txt}\n"
	inFolder(t, map[string]string{"dog.yaml": dog, "yard.txt": "..\n..\n"})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var out screen
	status := make(chan int, 1)
	go func() { status <- console.Run(ctx, rootCommand(), []string{"run", "dog.yaml", "--watch"}, &out, &out) }()
	out.await(t, "Watching dog.yaml", "Woof", "Woof")

	dog = strings.Replace(dog, "Woof", "Yap", 1)
	writeFile(t, "dog.yaml", dog)
	out.await(t, "Reloaded before tick", "Yap")
	writeFile(t, "dog.yaml", strings.Replace(dog, "Behavior: Bark", "Behavior: Bork", 1))
	out.await(t, `dog.yaml:2:45: unknown behavior "Bork"`, "still running", "Yap")
	writeFile(t, "dog.yaml", strings.Replace(dog, "rex", "fido", 1))
	out.await(t, "starts again", "0.00s  fido")
	writeFile(t, "yard.txt", "#.\n..\n")
	out.await(t, "starts again", "0.00s  fido")

	interrupt()
	if out.await(t, "State hash"); <-status != 0 {
		t.Error("an interrupt is a failure")
	}
}

func TestWatchStartsAgainForObjectsAndStubs(t *testing.T) {
	const level = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"><objectgroup><object name="rex" type="dog"/></objectgroup></map>`
	const dog = `
ai_archetype: [{name: Dog, defaultBehavior: Dig}]
ai_behavior: [{name: Dig, task: {Action: Dig}}]
scene: {map: yard.tmx, actors: [{object: dog, archetype: Dog}]}
stubs: [{action: Dig, duration: 0.1}]`
	inFolder(t, map[string]string{"dog.yaml": dog, "yard.tmx": level})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var out screen
	status := make(chan int, 1)
	go func() {
		status <- console.Run(ctx, rootCommand(), []string{"run", "dog.yaml", "--watch", "--trace"}, &out, &out)
	}()
	out.await(t, "no walls were found", `"actor":"rex","event":"succeed"`, "succeed")
	writeFile(t, "yard.tmx", strings.Replace(level, "rex", "fido", 1))
	out.await(t, "starts again", `"actor":"fido"`)
	writeFile(t, "dog.yaml", strings.Replace(dog, "duration: 0.1", "result: Failed", 1))
	out.await(t, "starts again", `"event":"fail"`)
	interrupt()
	<-status
}

func TestWatchRunsTheSameTicks(t *testing.T) {
	inFolder(t, map[string]string{"dog.yaml": barker})
	if got := succeed(t, "run dog.yaml --watch --trace --ticks 3"); got != succeed(t, "run dog.yaml --trace --ticks 3") {
		t.Error(got)
	}
	refuse(t, map[string]string{
		"run boss --watch":                 "throng init --from boss",
		"run gone.yaml --watch":            "gone.yaml",
		"run dog.yaml --watch --gif a.gif": "does not go with --watch",
	})
}
