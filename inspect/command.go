package inspect

import (
	"fmt"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/sim"
)

// command is what a control of the page sends.
type command struct {
	Op       string       `json:"op"`
	Tick     uint32       `json:"tick"`
	Speed    float64      `json:"speed"`
	Behavior string       `json:"behavior"`
	Actor    throng.Actor `json:"actor"`
	On       bool         `json:"on"`
}

func (s *session) obey(c command) error {
	switch c.Op {
	case "play", "pause":
		s.paused = c.Op == "pause"
	case "step":
		s.paused, s.steps = true, s.steps+1
	case "seek":
		if err := s.seek(c.Tick); err != nil {
			return err
		}
		s.paused = true
	case "speed":
		if c.Speed < 0.01 || c.Speed > 100 {
			return fmt.Errorf("the speed is %v, and must be from 0.01 to 100", c.Speed)
		}
		s.speed = c.Speed
	case "focus":
		s.focus = c.Actor
	case "break":
		return s.setBreak(c.Behavior, c.On)
	default:
		return fmt.Errorf("there is no command %q", c.Op)
	}
	return nil
}

func (s *session) setBreak(behavior string, on bool) error {
	known := sim.Of(s.shown()).Config.Behaviors
	switch {
	case !on:
		delete(s.breaks, behavior)
	case slices.ContainsFunc(known, func(b defs.Behavior) bool { return b.Name == behavior }):
		s.breaks[behavior] = true
	default:
		return fmt.Errorf("there is no behavior %q", behavior)
	}
	return nil
}
