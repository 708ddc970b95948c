package throng

import (
	"errors"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/wire"
)

// Recording is the recent past of an engine: snapshots, and every write made between them, those of
// callbacks included. It belongs to the goroutine that owns that engine.
type Recording struct {
	// source is nil once the recording has stopped.
	source   *Engine
	maxBytes int
	options  Options
	config   *resolve.Resolved
	file     journal.File
	// counted is the room that the newest log had when the size was last checked.
	counted      int
	keepsAnswers bool
	// applying is the size of the log's last entry while that write is being applied, and otherwise 0.
	applying int
	// seeking is set during a Seek.
	seeking bool
	writer  wire.Coder
	player  *player
}

// reelTicks is the most ticks that Seek has to run.
const reelTicks = 64

// Record starts a recording, which drops its oldest ticks to stay within about maxBytes. It holds one
// snapshot however small that is. A Reload or a Restore starts it afresh.
//
// It panics during a tick, and in an engine that plays a recording back.
func (e *Engine) Record(maxBytes int) *Recording {
	if err := e.mayChange("start a recording"); err != nil {
		panic(err.Error())
	}
	r := &Recording{source: e, maxBytes: maxBytes, options: e.options}
	r.file.Version, r.file.Rules = journal.Format.Version, journal.Rules
	r.writer.Version = r.file.Version
	o := &e.options
	r.file.Settings = journal.Settings{TickRate: o.TickRate, PathBudget: o.PathBudget, Tags: o.Tags, Script: o.Script, HostMoves: o.HostMoves,
		Avoidance: o.HostMoves && o.Avoidance}
	r.restart()
	e.recordings = append(e.recordings, r)
	e.onInput = func(in *journal.Input) {
		e.logAnswers()
		for _, r := range e.recordings {
			before := len(r.newest().Log)
			r.write(in)
			r.applying = len(r.newest().Log) - before
		}
	}
	return r
}

// Stop ends the recording. What it holds can still be played and saved.
func (r *Recording) Stop() {
	if e := r.source; e != nil {
		r.source, e.recordings = nil, slices.DeleteFunc(e.recordings, func(other *Recording) bool { return other == r })
		e.tape.Keeping = slices.ContainsFunc(e.recordings, func(other *Recording) bool { return other.keepsAnswers })
		if len(e.recordings) == 0 {
			e.onInput = nil
		}
	}
}

// Range is the ticks that Seek can reach, both included. The last is the one that has not been run yet.
func (r *Recording) Range() (first, last uint32) { return r.file.Reels[0].First, r.file.Last }

// OlderRules reports whether the recording was made by a release whose rules gave other results. Such a
// recording is exact at its snapshots, which are at most 64 ticks apart. Between them it is replayed by
// today's rules, so it may show what never happened, and it never reports [ErrDiverged].
func (r *Recording) OlderRules() bool { return r.file.Rules < journal.Rules }

func (r *Recording) restart() {
	e := r.source
	var spare []byte
	for len(r.file.Reels) > 0 {
		spare = r.drop()
	}
	if r.player != nil && r.config != e.sim.Program.Config {
		r.player.engine.Close()
		r.player = nil
	}
	r.config, r.file.Fingerprint, r.file.Labels, r.file.Last = e.sim.Program.Config, e.keeper.Fingerprint(e.sim), e.labels.List, e.sim.World.Now
	r.startReel(spare)
}

func (r *Recording) startReel(spare []byte) {
	next := &journal.Reel{First: r.file.Last, Keyframe: r.source.keeper.Save(spare[:0], r.source.sim)}
	if cap(next.Keyframe) > 2*len(next.Keyframe) {
		next.Keyframe = slices.Clone(next.Keyframe)
	}
	if len(r.file.Reels) > 0 {
		r.newest().Next = next
	}
	r.file.Reels = append(r.file.Reels, next)
}

func (r *Recording) newest() *journal.Reel { return r.file.Reels[len(r.file.Reels)-1] }

// drop empties the oldest reel, which a player may still point at, and returns its keyframe's memory.
func (r *Recording) drop() []byte {
	spare := r.file.Reels[0].Keyframe
	*r.file.Reels[0] = journal.Reel{}
	r.file.Reels = slices.Delete(r.file.Reels, 0, 1)
	return spare
}

// write logs an input that is about to be applied.
func (r *Recording) write(in *journal.Input) {
	r.writer.Data, r.file.Labels = r.newest().Log, r.source.labels.List
	journal.CodeEntry(&r.writer, in, &r.source.stimuli, func(label *int32) { wire.Int(&r.writer, label) })
	r.newest().Log, r.writer.Data = r.writer.Data, nil
}

func (r *Recording) ticked() {
	r.write(&journal.Input{Op: journal.OpTicked, Word: r.source.sim.Sample()})
	r.file.Last++
}

// settled starts a reel when one is due, and makes room.
func (r *Recording) settled() {
	r.applying = 0
	newest, used := r.newest(), 0
	due := r.file.Last-newest.First >= reelTicks || len(newest.Log) > max(r.maxBytes/8, len(newest.Keyframe))
	if !due && cap(newest.Log) == r.counted {
		return
	}
	for _, reel := range r.file.Reels {
		used += reel.Size()
	}
	keep := 1
	if due {
		keep, used = 0, used+cap(newest.Keyframe)
	}
	var spare []byte
	for used > r.maxBytes && len(r.file.Reels) > keep {
		used -= r.file.Reels[0].Size()
		spare = r.drop()
	}
	if due {
		r.startReel(spare)
	}
	r.counted = cap(r.newest().Log)
}

func recordingFault(fault error) error {
	if fault == nil {
		return nil
	}
	return fmt.Errorf("throng: %w", journal.Format.Corrupt(fault))
}

// Save appends the recording to dst, for OpenRecording. If it has not stopped, its engine must be
// between ticks.
func (r *Recording) Save(dst []byte) ([]byte, error) {
	if r.source != nil {
		if err := r.source.mustRest("save a recording"); err != nil {
			return dst, err
		}
	}
	return r.file.Append(dst), nil
}

// OpenRecording reads a saved recording, and keeps no hold on data. The config must be the one that it
// was made with. Under [Recording.OlderRules] that config may since have been upgraded, so it need only
// have the behaviors of the recorded agents.
//
// The recording brings its own map, seed, TickRate, PathBudget, Tags, Script and HostMoves with
// Avoidance; the options give the rest, such as Nodes, Origin and TileSize.
func OpenRecording(data []byte, config *defs.Config, options Options) (*Recording, error) {
	r := &Recording{options: options}
	if err := journal.Format.Read(append([]byte(nil), data...), r.file.Code); err != nil {
		return nil, fmt.Errorf("throng: %w", err)
	}
	if r.file.Rules > journal.Rules {
		return nil, fmt.Errorf("throng: the recording was made under rules %d, newer than the rules %d that this build runs", r.file.Rules, journal.Rules)
	}
	o, saved := &r.options, &r.file.Settings
	o.Grid, o.TickRate, o.PathBudget, o.Tags, o.Script, o.HostMoves = nil, saved.TickRate, saved.PathBudget, saved.Tags, saved.Script, saved.HostMoves
	o.Avoidance = saved.Avoidance
	e, err := New(config, r.options)
	if err != nil {
		return nil, err
	}
	defer e.Close()
	r.options, r.config = e.options, e.sim.Program.Config
	if err := r.checkConfig(e); err != nil {
		return nil, fmt.Errorf("throng: %w", err)
	}
	return r, nil
}

// checkConfig refuses the config of an engine if the recording was made with another. The config of an
// earlier release may have had keys and defaults that none has today, so it is known only by its names.
func (r *Recording) checkConfig(e *Engine) error {
	switch {
	case e.keeper.Fingerprint(e.sim) == r.file.Fingerprint:
		return nil
	case !r.OlderRules():
		return errors.New("the recording was made with another config")
	}
	lacking, err := e.keeper.LackingBehavior(r.newest().Keyframe, e.sim)
	if lacking != "" {
		return fmt.Errorf("the recording was made with another config, which had the behavior %q", lacking)
	}
	return journal.Format.Corrupt(err)
}
