package inspect

import (
	"fmt"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// command is what a control of the page sends.
type command struct {
	Op    string       `json:"op"`
	Tick  uint32       `json:"tick"`
	Speed float64      `json:"speed"`
	Actor throng.Actor `json:"actor"`
	On    bool         `json:"on"`
	// Ticks is how far to step back.
	Ticks uint32 `json:"ticks"`
	// Bookmark is the behavior or the node of a break.
	debug.Bookmark
}

func (s *session) obey(c command) error {
	switch c.Op {
	case "play", "pause":
		s.paused = c.Op == "pause"
	case "toggle":
		s.paused = !s.paused
	case "back":
		first, _ := s.span()
		tick := s.shown().Tick()
		return s.obey(command{Op: "seek", Tick: tick - min(c.Ticks, tick-first)})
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
		s.watch.Focus = c.Actor
	case "break":
		return s.setBreak(c.Behavior, c.On)
	case "breakNode":
		return s.setNodeBreak(c.Bookmark, c.On)
	case "restart":
		return s.restart()
	default:
		return fmt.Errorf("there is no command %q", c.Op)
	}
	return nil
}
