package inspect

import (
	"fmt"
	"maps"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// hit is a break that has paused the game.
type hit struct {
	Number int          `json:"number"`
	Actor  throng.Actor `json:"actor"`
	Tick   uint32       `json:"tick"`
	Text   string       `json:"text"`
}

// nodeBreak is a break at a task node. Text is the node's, by which the page knows it again in another run.
type nodeBreak struct {
	Behavior string `json:"behavior"`
	Node     int    `json:"node"`
	Text     string `json:"text"`
}

func (s *session) checkBehavior(name string) error {
	if !debug.Of(s.shown()).HasBehavior(name) {
		return fmt.Errorf("there is no behavior %q", name)
	}
	return nil
}

func (s *session) setBreak(behavior string, on bool) error {
	if !on {
		delete(s.breaks, behavior)
		return nil
	}
	err := s.checkBehavior(behavior)
	if err == nil {
		s.breaks[behavior] = true
	}
	return err
}

// setNodeBreak sets or clears a break. One that comes with a text is set only at a node that has it.
func (s *session) setNodeBreak(b nodeBreak, on bool) error {
	id := debug.NodeID{Behavior: b.Behavior, Index: b.Node}
	if !on {
		delete(s.watch.Breaks, id)
		return nil
	}
	if text, ok := debug.Of(s.shown()).NodeText(id); !ok || b.Text != "" && b.Text != text {
		return fmt.Errorf("the behavior %q has no such node as number %d %s", b.Behavior, b.Node, b.Text)
	}
	s.watch.Breaks[id] = true
	return nil
}

func (s *session) nodeBreaks() []nodeBreak {
	all := []nodeBreak{}
	for id := range s.watch.Breaks {
		text, _ := debug.Of(s.shown()).NodeText(id)
		all = append(all, nodeBreak{id.Behavior, id.Index, text})
	}
	return all
}

// carryBreaks keeps, of the breaks of another config, those that this one has a place for. It counts the rest.
func (s *session) carryBreaks(nodes []nodeBreak) (lost int) {
	clear(s.watch.Breaks)
	for _, b := range nodes {
		if s.setNodeBreak(b, true) != nil {
			lost++
		}
	}
	for name := range maps.Clone(s.breaks) {
		if s.setBreak(name, true) != nil {
			delete(s.breaks, name)
			lost++
		}
	}
	return lost
}

// pauseAtBreak pauses if the tick that an engine has just run has met a break.
func (s *session) pauseAtBreak(e *throng.Engine) {
	if len(s.breaks) > 0 {
		for event := range debug.Of(e).Events() {
			if event.Kind == throng.Started && s.breaks[event.Name] && (s.watch.Focus == 0 || s.watch.Focus == event.Actor) {
				s.breakAt(e, event.Actor, event.Name)
				return
			}
		}
	}
	if start := s.watch.Hit(); start.Actor != 0 {
		text, _ := debug.Of(s.shown()).NodeText(start.Node)
		s.breakAt(e, start.Actor, text+" in "+start.Node.Behavior)
	}
}

func (s *session) breakAt(e *throng.Engine, actor throng.Actor, what string) {
	s.hits++
	tick := e.Tick() - 1
	s.paused, s.hit = true, &hit{s.hits, actor, tick, fmt.Sprintf("Paused: %s started %s on tick %d", debug.Of(e).Label(actor), what, tick)}
}
