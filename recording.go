package throng

import (
	"slices"

	"github.com/throng/throng/internal/config/resolve"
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
	// fingerprint is the config's.
	fingerprint uint64
	// labels is what the labels in the logs count into.
	labels []string
	reels  []*reel // oldest first
	last   uint32
	// counted is the room that the newest log had when the size was last checked.
	counted int
	writer  wire.Coder
	player  *player
}

// reel is a snapshot and what followed it.
type reel struct {
	first         uint32
	keyframe, log []byte
	next          *reel
}

func (r *reel) size() int { return cap(r.keyframe) + cap(r.log) }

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
	r.restart()
	e.recordings = append(e.recordings, r)
	e.journal = func(in *input) {
		for _, r := range e.recordings {
			r.write(in)
		}
	}
	return r
}

// Stop ends the recording. What it holds can still be played and saved.
func (r *Recording) Stop() {
	if e := r.source; e != nil {
		r.source, e.recordings = nil, slices.DeleteFunc(e.recordings, func(other *Recording) bool { return other == r })
		if len(e.recordings) == 0 {
			e.journal = nil
		}
	}
}

// Range is the ticks that Seek can reach, both included. The last is the one that has not been run yet.
func (r *Recording) Range() (first, last uint32) { return r.reels[0].first, r.last }

func (r *Recording) restart() {
	e := r.source
	var spare []byte
	for len(r.reels) > 0 {
		spare = r.drop()
	}
	if r.player != nil && r.config != e.sim.Config {
		r.player.engine.Close()
		r.player = nil
	}
	r.config, r.fingerprint, r.labels, r.last = e.sim.Config, e.keeper.Fingerprint(e.sim.Config), e.labels.List, e.sim.Now
	r.startReel(spare)
}

func (r *Recording) startReel(spare []byte) {
	next := &reel{first: r.last, keyframe: r.source.keeper.Save(spare[:0], r.source.sim)}
	if cap(next.keyframe) > 2*len(next.keyframe) {
		next.keyframe = slices.Clone(next.keyframe)
	}
	if len(r.reels) > 0 {
		r.newest().next = next
	}
	r.reels = append(r.reels, next)
}

func (r *Recording) newest() *reel { return r.reels[len(r.reels)-1] }

// drop empties the oldest reel, which a player may still point at, and returns its keyframe's memory.
func (r *Recording) drop() []byte {
	spare := r.reels[0].keyframe
	*r.reels[0] = reel{}
	r.reels = slices.Delete(r.reels, 0, 1)
	return spare
}

// write logs an input that is about to be applied.
func (r *Recording) write(in *input) {
	r.writer.Data, r.labels = r.newest().log, r.source.labels.List
	codeEntry(&r.writer, in, &r.source.stimuli, func(label *int32) { wire.Int(&r.writer, label) })
	r.newest().log, r.writer.Data = r.writer.Data, nil
}

func (r *Recording) ticked() {
	r.write(&input{op: opTicked, word: r.source.sim.Sample()})
	r.last++
}

// settled starts a reel when one is due, and makes room.
func (r *Recording) settled() {
	newest, used := r.newest(), 0
	due := r.last-newest.first >= reelTicks || len(newest.log) > max(r.maxBytes/8, len(newest.keyframe))
	if !due && cap(newest.log) == r.counted {
		return
	}
	for _, reel := range r.reels {
		used += reel.size()
	}
	keep := 1
	if due {
		keep, used = 0, used+cap(newest.keyframe)
	}
	var spare []byte
	for used > r.maxBytes && len(r.reels) > keep {
		used -= r.reels[0].size()
		spare = r.drop()
	}
	if due {
		r.startReel(spare)
	}
	r.counted = cap(r.newest().log)
}
