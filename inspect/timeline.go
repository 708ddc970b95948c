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
	// maxGap is the most ticks that a timeline shows of what is not known, on either side.
	maxGap = 256
)

// behaviorLog is the latest starts and ends of behaviors, for all agents, so that one has a timeline
// from before it was selected.
type behaviorLog struct {
	// actors and entries are one ring, split so that a search reads little. added counts all it has taken.
	actors  []throng.Actor
	entries []entry
	added   int
	// The log is whole from the tick from up to next, which it has not reached.
	from, next uint32
	// only, unless it is null, is the one agent that is logged.
	only throng.Actor
}

type entry struct {
	behavior string
	tick     uint32
	kind     throng.EventKind
}

// timeline is an agent's runs of behaviors between two ticks, oldest first. Where it has no span, the agent ran nothing.
type timeline struct {
	From  uint32 `json:"from"`
	To    uint32 `json:"to"`
	Spans []span `json:"spans"`
}

// span is one run of a behavior, or with no behavior a gap of which nothing is known. End is empty if it has not been seen to end.
type span struct {
	Behavior string `json:"behavior"`
	From     uint32 `json:"from"`
	To       uint32 `json:"to"`
	End      string `json:"end,omitempty"`
	// Earlier is set if the run began at some tick before From.
	Earlier bool `json:"earlier,omitempty"`
}

// observe takes in the tick that an engine has just run, unless the log has it already. After a jump it starts afresh.
func (l *behaviorLog) observe(e *throng.Engine) {
	if e.Tick() <= l.next {
		return
	}
	if e.Tick()-1 > l.next {
		*l = behaviorLog{from: e.Tick() - 1, only: l.only}
	}
	l.next = e.Tick()
	for event := range debug.Of(e).Events() {
		if l.only != 0 && event.Actor != l.only {
			continue
		}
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
		l.from = l.entries[l.added%maxEntries].tick + 1
		l.actors[l.added%maxEntries], l.entries[l.added%maxEntries] = actor, e
	}
	l.added++
}

// covers reports whether the log has the ticks just before or after the start of one.
func (l *behaviorLog) covers(tick uint32) bool { return l.from <= tick && tick <= l.next }

// timeline is that of an agent around the tick of its explanation, in a history of the ticks from first to last.
func (l *behaviorLog) timeline(x *throng.Explanation, first, last uint32) timeline {
	t := timeline{x.Tick, x.Tick, []span{}}
	if l.covers(x.Tick) {
		t = l.runs(x)
	}
	// The running behavior may have started on a tick that the log has lost, or never saw.
	switch {
	case x.Running == "" || x.Since >= t.From:
	case len(t.Spans) > 0 && t.Spans[0].Earlier:
		t.From, t.Spans[0].From, t.Spans[0].Earlier = x.Since, x.Since, false
	case len(t.Spans) > 0:
		t.From, t.Spans = x.Since, slices.Insert(t.Spans, 0, span{Behavior: x.Running, From: x.Since, To: t.Spans[0].From})
	default:
		t.From, t.Spans = x.Since, []span{{Behavior: x.Running, From: x.Since, To: t.To}}
	}
	if (t.From <= l.from || !l.covers(x.Tick)) && t.From > first {
		gap := span{From: t.From - min(t.From-first, maxGap), To: t.From}
		t.From, t.Spans = gap.From, slices.Insert(t.Spans, 0, gap)
	}
	if (t.To == l.next || !l.covers(x.Tick)) && t.To < last {
		gap := span{From: t.To, To: t.To + min(last-t.To, maxGap)}
		t.To, t.Spans = gap.To, append(t.Spans, gap)
	}
	return t
}

// runs is what the log has of an agent, cut to maxSpans about the tick of its explanation.
func (l *behaviorLog) runs(x *throng.Explanation) timeline {
	t := timeline{l.from, l.next, []span{}}
	// ending is the end of a run whose start is yet to be met. The log is read from its newest entry.
	ending := span{To: l.next}
	for n := l.added - 1; n >= l.added-len(l.actors); n-- {
		if l.actors[n&(maxEntries-1)] != x.Actor {
			continue
		}
		e := &l.entries[n%maxEntries]
		if e.tick < l.from {
			break
		}
		if e.kind != throng.Started {
			ending = span{Behavior: e.behavior, From: l.from, To: e.tick, End: e.kind.String(), Earlier: true}
			continue
		}
		t.Spans = append(t.Spans, span{Behavior: e.behavior, From: e.tick, To: ending.To, End: ending.End})
		ending = span{To: e.tick}
		if len(t.Spans) >= maxSpans && t.Spans[len(t.Spans)-maxSpans/2].From < x.Tick {
			t.From = e.tick
			break
		}
	}
	if ending.Earlier {
		t.Spans = append(t.Spans, ending)
	}
	if extra := len(t.Spans) - maxSpans; extra > 0 {
		t.To, t.Spans = t.Spans[extra-1].From, t.Spans[extra:]
	}
	slices.Reverse(t.Spans)
	return t
}
