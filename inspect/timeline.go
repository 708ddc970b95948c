package inspect

import (
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

const (
	// maxEntries bounds the log, at 28 bytes each. A crowd fills it sooner, and so has a shorter timeline.
	maxEntries = 1 << 19
	// maxSpans is the most behaviors in a timeline.
	maxSpans = 48
)

// behaviorLog is the latest starts and ends of behaviors, for all agents, so that one has a timeline
// from before it was selected.
type behaviorLog struct {
	// actors and entries are one ring, split so that a search reads little. added counts all it has taken.
	actors  []throng.Actor
	entries []entry
	added   int
	// next is the first tick that the log has not reached.
	next uint32
}

type entry struct {
	behavior string
	tick     uint32
	kind     throng.EventKind
}

// span is one run of a behavior. End is empty if it has not been seen to end.
type span struct {
	Behavior string `json:"behavior"`
	From     uint32 `json:"from"`
	To       uint32 `json:"to"`
	End      string `json:"end,omitempty"`
}

// observe takes in the tick that an engine has just run, unless the log has it already.
func (l *behaviorLog) observe(e *throng.Engine) {
	if e.Tick() <= l.next {
		return
	}
	l.next = e.Tick()
	for event := range debug.Of(e).Events() {
		switch event.Kind {
		case throng.Started, throng.Succeeded, throng.Failed, throng.Aborted:
			l.add(event.Actor, entry{event.Name, event.Tick, event.Kind})
		}
	}
}

func (l *behaviorLog) add(actor throng.Actor, e entry) {
	if len(l.entries) < maxEntries {
		l.actors, l.entries = append(l.actors, actor), append(l.entries, e)
	} else {
		l.actors[l.added%maxEntries], l.entries[l.added%maxEntries] = actor, e
	}
	l.added++
}

// timeline is an agent's runs of behaviors around the tick of its explanation, oldest first.
func (l *behaviorLog) timeline(x *throng.Explanation) []span {
	spans := []span{}
	ending, until := "", l.next
	for n, actors := l.added-1, l.actors; n >= l.added-len(actors); n-- {
		if actors[n&(maxEntries-1)] != x.Actor {
			continue
		}
		e := &l.entries[n%maxEntries]
		if e.kind != throng.Started {
			ending, until = e.kind.String(), e.tick
			continue
		}
		spans = append(spans, span{e.behavior, e.tick, until, ending})
		ending, until = "", e.tick
		if len(spans) >= maxSpans && spans[len(spans)-maxSpans/2].From < x.Tick {
			break
		}
	}
	spans = spans[max(len(spans)-maxSpans, 0):]
	// The running behavior may have started on a tick that the log has lost, or never saw.
	if x.Running != "" && !slices.ContainsFunc(spans, func(s span) bool { return s.From == x.Since }) {
		spans = append(spans, span{x.Running, x.Since, x.Tick, ""})
	}
	slices.Reverse(spans)
	slices.SortStableFunc(spans, func(a, b span) int { return int(a.From) - int(b.From) })
	return spans
}
