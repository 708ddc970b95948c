package inspect

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/debug"
)

// session is what the page controls. It belongs to the goroutine that calls Frame.
type session struct {
	options Options
	// live is the game's engine, and is nil in a replay. past is nil while live is the one shown.
	live, past *throng.Engine
	// recording is nil if no history is kept.
	recording *throng.Recording
	log       behaviorLog
	terrain   terrain

	paused bool
	speed  float64
	// owed is the number of ticks that are due, and steps the number asked for while paused.
	owed  float64
	steps int

	// breaks are the behaviors whose start pauses the game: in the watch's focus, or in any agent if that is null.
	breaks map[string]bool
	watch  debug.Watch
	// bookmarks are those of the watch's breaks.
	bookmarks map[debug.NodeID]debug.Bookmark
	// hit is the break at which the game stands, or nil. hits counts them.
	hit  *hit
	hits int

	// run tells this run from any other, and edition counts the configs that the page has had to draw.
	run     string
	edition int
	// setting is that of the config that the run began with, and unapplied what has changed in it since.
	setting   setting
	unapplied string
	// saved is the last good config that was saved, and written says where its parts are.
	saved   *defs.Config
	written *resolve.Resolved
	// writtenFor is the running config that written is the same as.
	writtenFor *resolve.Resolved
	// fault is why the config last saved was refused.
	fault, notice string
	noticeUntil   time.Time

	// examined has the latest accounts, so that pages with different selections do not replay by turns.
	examined []examined
	// replays counts the replays under way. Any goroutine may read it.
	replays *atomic.Int32
}

const (
	// maxCatchUp is the most ticks that a frame runs at normal speed.
	maxCatchUp = 5
	// patience is how long a frame goes on catching up. A world too heavy for its speed runs slower.
	patience = 50 * time.Millisecond
)

// begin starts a run of a game's engine.
func (s *session) begin(engine *throng.Engine) {
	s.live, s.past, s.recording, s.log, s.hit = engine, nil, nil, behaviorLog{}, nil
	s.run, s.unapplied, s.notice = rand.Text(), "", ""
	s.edition++
	s.watch.Follow(0)
	s.watch.Focus = 0
	s.carryBreaks()
	s.setting = settingOf(debug.Of(engine).Config(), s.options.Restart != nil)
	switch history := cmp.Or(s.options.History, 256<<20); {
	case history < 0:
	case s.options.RerunNodes:
		s.recording = engine.Record(history)
	default:
		s.recording = engine.RecordAnswers(history)
	}
}

// config is the running config, with the places of its last save.
func (s *session) config() *resolve.Resolved {
	running := debug.Of(cmp.Or(s.live, s.past)).Config()
	if s.written != nil && running == s.writtenFor {
		return s.written
	}
	return running
}

func (s *session) shown() *throng.Engine {
	if s.past != nil {
		return s.past
	}
	return s.live
}

// span is the first and the last tick that can be shown.
func (s *session) span() (first, last uint32) {
	if s.recording == nil {
		return s.shown().Tick(), s.shown().Tick()
	}
	return s.recording.Range()
}

func (s *session) advance(elapsed time.Duration, step func()) {
	if first, last := s.span(); s.live != nil && s.past != nil && (s.past.Tick() < first || s.past.Tick() >= last) {
		s.past = nil // the game has restored or reloaded its engine
	}
	for ; s.steps > 0; s.steps-- {
		s.tick(step)
	}
	if s.paused {
		s.owed = 0
		return
	}
	s.owed = min(s.owed+max(elapsed, 0).Seconds()*float64(s.shown().TickRate())*s.speed, maxCatchUp*max(s.speed, 1))
	// The slack keeps a frame of exactly one tick, cut to whole nanoseconds, from running none.
	const slack = 1e-3
	for began := time.Now(); s.owed >= 1-slack && !s.paused; {
		s.owed = max(s.owed-1, 0)
		s.tick(step)
		if time.Since(began) > patience {
			s.owed -= math.Floor(s.owed)
		}
	}
}

// tick moves what is shown on by one tick.
func (s *session) tick(step func()) {
	e := s.shown()
	before, isNew := e.Tick(), s.past == nil
	resumes := s.hit != nil && s.hit.Tick == before
	s.hit = nil
	debug.Of(e).Attach(&s.watch)
	if isNew {
		step()
	} else if err := s.replayTick(); err != nil {
		s.paused = true
		s.announce(err.Error())
	}
	debug.Of(e).Detach()
	if isNew && before != s.log.next {
		s.log = behaviorLog{} // the game has restored its engine, or stepped it behind our back
	}
	if s.shown().Tick() == before+1 {
		s.log.observe(s.shown())
		if !resumes {
			s.pauseAtBreak()
		}
	}
}

// replayTick runs the tick of the past that is shown. At the end of the history it pauses a recording, and
// returns to a game.
func (s *session) replayTick() error {
	next := s.past.Tick() + 1
	if _, last := s.span(); next > last {
		s.paused = true
		return nil
	}
	if s.live != nil && next == s.live.Tick() {
		s.past.Step() // for the breaks at nodes
	}
	return s.seek(next)
}

// seek shows the world as it stood just before a tick.
func (s *session) seek(tick uint32) error {
	if first, last := s.span(); tick < first || tick > last {
		return fmt.Errorf("tick %d is not in the history, which has ticks %d to %d", tick, first, last)
	}
	if s.shown() != nil && tick < s.shown().Tick() {
		s.watch.Follow(s.watch.Actor()) // what it has seen is yet to happen
	}
	if s.live != nil {
		// A replay that fails leaves its engine on no tick of the game's, so the present is shown instead.
		s.past = nil
		if tick == s.live.Tick() {
			return nil
		}
	}
	s.replays.Add(1)
	defer s.replays.Add(-1)
	past, err := s.recording.Seek(tick)
	if err == nil {
		s.past = past
	}
	return err
}

// survey plays a recording from its start, for a limited time, to fill the agents' timelines.
func (s *session) survey() error {
	first, last := s.span()
	err := s.seek(first)
	for began := time.Now(); err == nil && s.past.Tick() < last && time.Since(began) < 2*time.Second; {
		if s.seek(s.past.Tick()+1) != nil {
			break // what comes before the fault can still be seen
		}
		s.log.observe(s.past)
	}
	return s.seek(first)
}

func (s *session) announce(notice string) {
	s.notice, s.noticeUntil = notice, time.Now().Add(5*time.Second)
}

// end hands a game back its own pace.
func (s *session) end() {
	if s.live == nil {
		return
	}
	if s.recording != nil {
		s.recording.Stop()
	}
	*s = session{live: s.live, speed: 1, replays: s.replays}
}
