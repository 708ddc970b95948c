package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/engine/debug"
)

// whatIf says how a run differs from the one before an edit, up to a tick.
type whatIf struct {
	// Status is running or done.
	Status string `json:"status"`
	Tick   uint32 `json:"tick"`
	// First is nil if all went the same. Differing counts the actors that did not, and Actors are the first of them.
	First     *difference  `json:"first"`
	Differing int          `json:"differing"`
	Actors    []difference `json:"actors"`
}

// difference is the first tick on which an actor went differently.
type difference struct {
	Tick uint32 `json:"tick"`
	// Actor is that of the new run, or 0.
	Actor  throng.Actor `json:"actor"`
	Name   string       `json:"name"`
	Before string       `json:"before"`
	After  string       `json:"after"`
	// Was is where the actor stood at the end of the old run: x, y and the floor.
	Was *[3]float32 `json:"was,omitempty"`

	old throng.Actor
}

const listedDifferences = 20

// comparison takes the old run along with the new, tick by tick. It compares what a player would see: who is there,
// what they do, where they are, and their stats.
type comparison struct {
	old, next *side
	// pairs are the actors that are in both runs, and have gone the same so far.
	pairs []pair
	// stats are those that both configs have.
	stats []statPair
	found whatIf
}

type pair struct {
	old, next throng.Actor
	// unlike are the indexes of the stats that the two did not start with alike.
	unlike []int
}

type statPair struct {
	name      string
	old, next throng.StatID
}

// side is one of the two runs.
type side struct {
	*throng.Engine
	// renames gives the names of the new config for those of this one.
	renames map[string]string
	// events are those of the last tick, by actor.
	events map[throng.Actor][]throng.Event
	met    map[throng.Actor]bool
}

func newSide(engine *throng.Engine, renames map[string]string) *side {
	return &side{engine, renames, map[throng.Actor][]throng.Event{}, map[throng.Actor]bool{}}
}

// newComparison is nil if the old run has nothing to compare with.
func newComparison(old, next *run) *comparison {
	twin := old.rewound()
	if twin == nil {
		return nil
	}
	c := &comparison{old: newSide(twin, renames(old.doc.Tree, next.doc.Tree)), next: newSide(next.engine, nil)}
	for _, name := range debug.Of(twin).Stats() {
		was, _ := twin.StatID(name) // it has just been listed
		if is, err := next.engine.StatID(c.old.name(name)); err == nil {
			c.stats = append(c.stats, statPair{c.old.name(name), was, is})
		}
	}
	c.meet(0)
	c.compare(0)
	return c
}

// renames finds the records whose name is all that has changed about their place, as a name is no difference.
func renames(old, next *edit.Value) map[string]string {
	found := map[string]string{}
	for path, list := range old.All() {
		items := next.At(path).Items()
		if len(items) != len(list.Items()) {
			continue
		}
		for i, record := range list.Items() {
			from, to := record.Get("name").Text(), items[i].Get("name").Text()
			stays := func(other *edit.Value) bool { return other.Get("name").Text() == from }
			if from != to && from != "" && to != "" && !record.IsNode() && !slices.ContainsFunc(items, stays) {
				found[from] = to
			}
		}
	}
	return found
}

func (s *side) name(name string) string { return cmp.Or(s.renames[name], name) }

func (s *side) label(actor throng.Actor) string {
	label := debug.Of(s.Engine).Label(actor)
	if group, number, ok := strings.Cut(label, "#"); ok && s.renames[label] == "" {
		return s.name(group) + "#" + number
	}
	return s.name(label)
}

// gather takes in the events of a tick, and reports whether it has brought new actors.
func (s *side) gather() (spawned bool) {
	clear(s.events)
	for event := range s.Events() {
		s.events[event.Actor], spawned = append(s.events[event.Actor], event), spawned || event.Kind == throng.Spawned
	}
	return spawned
}

// newcomers lists the actors that it has not listed before.
func (s *side) newcomers() (actors []throng.Actor) {
	for actor := range s.Actors() {
		if !s.met[actor] {
			s.met[actor], actors = true, append(actors, actor)
		}
	}
	slices.Sort(actors)
	return actors
}

// step follows a tick that the new run has taken.
func (c *comparison) step() {
	if c == nil {
		return
	}
	c.old.Step()
	tick := c.next.Tick() - 1
	if before, after := c.old.gather(), c.next.gather(); before || after {
		c.meet(tick)
	}
	c.compare(tick)
}

func (c *comparison) compare(tick uint32) {
	var differences []difference
	c.pairs = slices.DeleteFunc(c.pairs, func(p pair) bool {
		before, after := c.differ(p)
		if before != "" {
			differences = append(differences, difference{tick, p.next, c.next.label(p.next), before, after, nil, p.old})
		}
		return before != "" || !c.next.Exists(p.next)
	})
	// One who did something else comes before those who were only pushed or hit.
	rank := func(d difference) int { return -min(len(c.old.events[d.old])+len(c.next.events[d.Actor]), 1) }
	slices.SortFunc(differences, func(a, b difference) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Actor, b.Actor)) })
	c.note(differences...)
}

func (c *comparison) note(differences ...difference) {
	c.found.Differing += len(differences)
	c.found.Actors = append(c.found.Actors, differences[:min(len(differences), listedDifferences-len(c.found.Actors))]...)
}

// meet pairs the actors that are new in each run, by their names.
func (c *comparison) meet(tick uint32) {
	olds, byLabel := c.old.newcomers(), map[string]throng.Actor{}
	for _, actor := range olds {
		byLabel[c.old.label(actor)] = actor
	}
	for _, actor := range c.next.newcomers() {
		label := c.next.label(actor)
		p := pair{old: byLabel[label], next: actor}
		if delete(byLabel, label); p.old == 0 {
			c.note(difference{Tick: tick, Actor: actor, Name: label, Before: "is not there", After: "is there"})
			continue
		}
		for n, stat := range c.stats {
			if c.old.Stat(p.old, stat.old) != c.next.Stat(actor, stat.next) {
				p.unlike = append(p.unlike, n)
			}
		}
		c.pairs = append(c.pairs, p)
	}
	for _, actor := range olds {
		if label := c.old.label(actor); byLabel[label] != 0 {
			c.note(difference{Tick: tick, Name: label, Before: "is there", After: "is not there", old: actor})
		}
	}
}

// differ words the first way in which the last tick of an actor differs, or gives "".
func (c *comparison) differ(p pair) (before, after string) {
	was, is := p.old, p.next
	olds, news := c.old.events[was], c.next.events[is]
	same := 0
	for same < min(len(olds), len(news)) && c.sameEvent(olds[same], news[same]) {
		same++
	}
	switch from, to := c.old.Position(was), c.next.Position(is); {
	case same < max(len(olds), len(news)):
		return c.old.deeds(was, olds[same:]), c.next.deeds(is, news[same:])
	case c.old.Exists(was) != c.next.Exists(is):
		return c.old.deeds(was, nil), c.next.deeds(is, nil)
	case from != to:
		return contrast("is at (%.*f, %.*f)", []float32{from.X, from.Y}, []float32{to.X, to.Y})
	}
	for n, stat := range c.stats {
		if from, to := c.old.Stat(was, stat.old), c.next.Stat(is, stat.next); from != to && !slices.Contains(p.unlike, n) {
			before, after = contrast("%.*f", []float32{from}, []float32{to})
			return "has " + stat.name + " " + before, "has " + stat.name + " " + after
		}
	}
	return "", ""
}

func (c *comparison) sameEvent(was, is throng.Event) bool {
	return was.Kind == is.Kind && (was.Name == is.Name || c.old.name(was.Name) == is.Name) && (was.Target == 0) == (is.Target == 0) &&
		(is.Target == 0 || c.old.label(was.Target) == c.next.label(is.Target))
}

func (c *comparison) result() *whatIf {
	if c == nil {
		return nil
	}
	w := &c.found
	w.Status, w.Tick, w.Actors = "done", c.next.Tick(), append([]difference{}, w.Actors...)
	for i, d := range w.Actors {
		if c.old.Exists(d.old) {
			view := debug.Of(c.old.Engine)
			at, floor := view.Local(view.Body(d.old).At)
			w.Actors[i].Was = &[3]float32{at.X, at.Y, float32(floor)}
		}
	}
	if len(w.Actors) > 0 {
		w.First = &w.Actors[0]
	}
	return w
}
