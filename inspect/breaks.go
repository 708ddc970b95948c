package inspect

import (
	"fmt"
	"maps"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// hit is a break that has paused the game.
type hit struct {
	Number int          `json:"number"`
	Actor  throng.Actor `json:"actor"`
	Tick   uint32       `json:"tick"`
	Text   string       `json:"text"`
	// Behavior is what has started, or has the task node numbered Node that has. Node is -1 for a break on a behavior.
	Behavior string `json:"behavior"`
	Node     int    `json:"node"`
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

// setNodeBreak sets or clears a break. One that comes with a text was made in another config or run, and is set wherever
// its node now is.
func (s *session) setNodeBreak(b debug.Bookmark, on bool) error {
	view, id, found := debug.Of(s.shown()), b.ID(), true
	if !on {
		delete(s.watch.Breaks, id)
		delete(s.bookmarks, id)
		return nil
	}
	if b.Text != "" {
		id, found = view.Find(b)
	}
	bookmark, exists := view.Bookmark(id)
	if !found || !exists {
		return fmt.Errorf("the behavior %q has no such node as number %d %s", b.Behavior, b.Node, b.Text)
	}
	s.watch.Breaks[id], s.bookmarks[id] = true, bookmark
	return nil
}

func (s *session) nodeBreaks() []debug.Bookmark {
	return slices.AppendSeq([]debug.Bookmark{}, maps.Values(s.bookmarks))
}

// carryBreaks moves the breaks of another config to their places in this one. It names those that have none, and are dropped.
func (s *session) carryBreaks() (lost []string) {
	nodes := s.nodeBreaks()
	clear(s.watch.Breaks)
	clear(s.bookmarks)
	for _, b := range nodes {
		if s.setNodeBreak(b, true) != nil {
			lost = append(lost, b.Text+" in "+b.Behavior)
		}
	}
	for name := range maps.Clone(s.breaks) {
		if s.setBreak(name, true) != nil {
			delete(s.breaks, name)
			lost = append(lost, name)
		}
	}
	slices.Sort(lost)
	return lost
}

// breakIn is the break that an engine has met on the tick that it has just run, or nil.
func (s *session) breakIn(e *throng.Engine) *hit {
	if len(s.breaks) > 0 {
		for event := range debug.Of(e).Events() {
			if event.Kind == throng.Started && s.breaks[event.Name] && (s.watch.Focus == 0 || s.watch.Focus == event.Actor) {
				return s.newHit(e, event.Actor, debug.NodeID{Behavior: event.Name, Index: -1}, event.Name)
			}
		}
	}
	if start := s.watch.Hit(); start.Actor != 0 {
		return s.newHit(e, start.Actor, start.Node, s.bookmarks[start.Node].Text+" in "+start.Node.Behavior)
	}
	return nil
}

func (s *session) newHit(e *throng.Engine, actor throng.Actor, at debug.NodeID, what string) *hit {
	s.hits++
	tick := e.Tick() - 1
	return &hit{s.hits, actor, tick, fmt.Sprintf("Paused: %s started %s on tick %d", debug.Of(e).Label(actor), what, tick), at.Behavior, at.Index}
}

// pauseAtBreak pauses if the tick that has just run has met a break. A game that was playing turns back to show that tick.
func (s *session) pauseAtBreak() {
	if s.hit = s.breakIn(s.shown()); s.hit == nil || s.paused {
		return
	}
	s.paused = true
	if first, _ := s.span(); first <= s.hit.Tick {
		if err := s.seek(s.hit.Tick); err != nil {
			s.announce(err.Error())
		}
	}
}
