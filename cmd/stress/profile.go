package main

import (
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/pkg/profile"
)

// span is the part of a run that a profile covers.
type span uint8

const (
	measuredTicks span = iota + 1
	// wholeRun is for the heap, which is filled while the scene is set up.
	wholeRun
)

// recording is a profile to take. The zero value takes none.
type recording struct {
	mode       func(*profile.Profile)
	span       span
	file, tool string
	running    interface{ Stop() }
}

var profiles = map[string]recording{
	"cpu":   {mode: profile.CPUProfile, span: measuredTicks, file: "cpu.pprof", tool: "pprof"},
	"mem":   {mode: profile.MemProfile, span: wholeRun, file: "mem.pprof", tool: "pprof"},
	"trace": {mode: profile.TraceProfile, span: measuredTicks, file: "trace.out", tool: "trace"},
}

// newRecording checks now that a profile can be written: package profile would end the process, and only
// after the warm-up.
func newRecording(kind string) (*recording, error) {
	r := profiles[kind]
	if r.file == "" {
		return &r, nil
	}
	file, err := os.OpenFile(r.file, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, fmt.Errorf("--profile: %w", err)
	}
	return &r, file.Close()
}

func (r *recording) startFor(s span) {
	if r.span == s {
		r.running = profile.Start(r.mode, profile.ProfilePath("."), profile.Quiet, profile.NoShutdownHook)
	}
}

func (r *recording) stop(stderr io.Writer) {
	if r.running == nil {
		return
	}
	if r.span == wholeRun {
		runtime.GC() // a heap profile is of the last collection
	}
	r.running.Stop()
	r.running = nil
	fmt.Fprintf(stderr, "stress: wrote a profile; read it with: go tool %s %s\n", r.tool, r.file)
}
