package inspect

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// session is what the page controls. It belongs to the goroutine that calls Frame.
type session struct {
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

	// breaks are the behaviors whose start pauses the game: in the agent focus, or in any if that is null.
	breaks map[string]bool
	focus  throng.Actor
	// hit is the last start of a behavior that paused the game.
	hit *hit
	// fault is why the config last saved was refused.
	fault, notice string
	noticeUntil   time.Time
}

type hit struct {
	Number int          `json:"number"`
	Actor  throng.Actor `json:"actor"`
}

const (
	// maxCatchUp is the most ticks that a frame runs at normal speed.
	maxCatchUp = 5
	// patience is how long a frame goes on catching up. A world too heavy for its speed runs slower.
	patience = 50 * time.Millisecond
)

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
	before := s.shown().Tick()
	if _, last := s.span(); s.past == nil {
		step()
	} else if before >= last {
		s.paused = true
	} else if err := s.seek(before + 1); err != nil {
		s.paused = true
		s.announce(err.Error())
	}
	if s.shown().Tick() == before+1 {
		s.observe(s.shown())
	}
}

// seek shows the world as it stood just before a tick.
func (s *session) seek(tick uint32) error {
	if first, last := s.span(); tick < first || tick > last {
		return fmt.Errorf("tick %d is not in the history, which has ticks %d to %d", tick, first, last)
	}
	if s.live != nil {
		// A replay that fails leaves its engine on no tick of the game's, so the present is shown instead.
		s.past = nil
		if tick == s.live.Tick() {
			return nil
		}
	}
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
		s.observe(s.past)
	}
	return s.seek(first)
}

func (s *session) reload(config *defs.Config, err error) {
	if s.live == nil {
		err = errors.New("a recording keeps the config that it was made with")
	} else if err == nil {
		err = s.live.Reload(config)
	}
	s.fault = ""
	if err != nil {
		s.fault = err.Error()
	} else {
		s.past = nil // the recording has started afresh
		s.announce(fmt.Sprint("Config reloaded on tick ", s.live.Tick()))
	}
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
	*s = session{live: s.live, speed: 1}
}
