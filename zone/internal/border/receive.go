package border

import (
	"fmt"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Arrival is an actor that has been handed to the zone, with the game's data for it.
type Arrival struct {
	Actor ecs.Entity
	Cargo []byte
}

// Refusal says why a zone cannot take a message.
type Refusal struct {
	// Index is its place among those that came in.
	Index int
	Err   error
}

// Receive follows Send. It takes in a message from each neighbour, in their order, and lets go of the
// actors that Send has handed off. On a refusal nothing has changed.
func (d *Side) Receive(incoming [][]byte) ([]Arrival, *Refusal) {
	messages := make([]*message, len(incoming))
	for n, data := range incoming {
		var err error
		if messages[n], err = d.read(data, d.neighbours[n].zone); err != nil {
			return nil, &Refusal{n, err}
		} else if v := messages[n].version; v < messageFormat.Version {
			return nil, &Refusal{n, fmt.Errorf("it is of version %d, which only a zone that catches up can take", v)}
		}
	}
	if d.s.World.Now == d.Since {
		d.dropMistaken(messages)
	}
	return d.take(messages)
}

func (d *Side) take(messages []*message) ([]Arrival, *Refusal) {
	s, fresh := d.s, map[ecs.Entity]bool{}
	d.resetSeen()
	for n, m := range messages {
		if err := d.check(m, fresh); err != nil {
			return nil, &Refusal{n, err}
		}
	}

	b := s.Border
	b.Commands.Clear()
	b.Stimuli.MoveIf(0, &d.turns[late], func(m *state.Stimulus) bool { return m.Radius > 0 })
	b.Stimuli.Clear()
	b.Tiles, b.Links = b.Tiles[:0], b.Links[:0]
	for _, row := range d.draft.shown {
		row.SetWord(b.Shown, row.to)
	}
	d.dropUnseen()
	d.letGo()
	var groups []*group
	recount := len(d.draft.leavers) > 0
	for _, m := range messages {
		for _, g := range m.ghosts {
			recount = d.unpackGhosts(g) || recount
		}
		for _, g := range m.arrivals {
			d.unpackArrivals(g)
			groups, recount = append(groups, g), true
		}
	}
	s.World.Changed()
	arrivals := d.settle(groups)
	if recount && d.claiming {
		s.CountClaims()
	}
	d.takeStimuli(messages)
	d.takeEffects(messages)
	return arrivals, nil
}

func (d *Side) resetSeen() {
	for n, t := range d.s.World.Tables {
		if n == len(d.seen) {
			d.seen = append(d.seen, nil)
		}
		if t.Kind == state.Ghosts {
			d.seen[n] = append(d.seen[n][:0], make([]bool, t.Len())...)
		}
	}
}

// dropUnseen destroys the ghosts that no neighbour has spoken of, in actor order, which is that of the names of the departed.
func (d *Side) dropUnseen() {
	var gone []ecs.Entity
	for n, seen := range d.seen {
		for row, actor := range d.s.World.Tables[n].Entities()[:len(seen)] {
			if actor != 0 && !seen[row] {
				gone = append(gone, actor)
			}
		}
	}
	slices.Sort(gone)
	for _, actor := range gone {
		r, _ := d.s.World.Find(actor)
		d.s.Destroy(r)
	}
}

// letGo turns the leavers into ghosts, through which what is still on its way to them is passed on.
func (d *Side) letGo() {
	s, f := d.s, &d.draft
	if len(f.leavers) == 0 {
		return
	}
	for _, l := range f.leavers {
		s.Remove(l.Row)
	}
	forgetLoads(s)
	for _, g := range f.left {
		g.rows = make([]state.Row, len(g.actors))
		d.unpackGhosts(g)
	}
}

// settle ties the arrivals to the actors that they find here.
func (d *Side) settle(groups []*group) (arrivals []Arrival) {
	s := d.s
	carriers := map[ecs.Entity]ecs.Entity{}
	for _, g := range groups {
		for n, r := range g.rows {
			arrivals = append(arrivals, Arrival{r.ID(), g.extras[n].cargo})
			carriers[r.ID()] = ecs.Entity(r.Word(program.Carrier))
			r.SetWord(program.Carrier, 0)
			for _, t := range r.Table.GoalTypes {
				for _, goal := range d.s.Goals.Of(r, t) {
					d.mention(goal.Actor())
				}
			}
		}
	}
	for _, a := range arrivals {
		r, _ := s.World.Find(a.Actor)
		s.Attach(r, carriers[a.Actor])
	}
	return arrivals
}

// mention has an actor that is out of the zone's sight treated as one that has been destroyed.
func (d *Side) mention(actor ecs.Entity) {
	if actor != 0 && !d.s.World.ECS.Alive(actor) {
		d.s.World.DiedThisTick = true
	}
}

// takeStimuli merges the neighbours' stimuli with the pending ones and with the zone's own late broadcasts, in the
// order that one engine would have them.
func (d *Side) takeStimuli(messages []*message) {
	s, pending := d.s, &d.s.World.Pending.Stimuli
	for source := range d.turns[late].All() {
		d.mention(source)
	}
	if d.turns[late].Len() > 0 || slices.ContainsFunc(messages, func(m *message) bool { return len(m.stimuli) > 0 }) {
		for n := range pending.Len() {
			source, m := pending.At(n)
			d.turns[d.turnOf(n)].Add(source, *m)
		}
		for _, m := range messages {
			for n := range m.stimuli {
				d.takeStimulus(m, &m.stimuli[n])
			}
		}
		d.turns[inTick].Sort(&s.Sorter)
		pending.Clear()
		for n := range d.turns {
			pending.Take(&d.turns[n])
		}
	}
	d.common, s.Border.Told = 0, pending.Len()
}

func (d *Side) takeStimulus(m *message, sent *stimulus) {
	switch owner, _ := d.Owner(sent.To); {
	case sent.Radius > 0 || owner == d.Zone:
		d.turns[sent.turn].Add(sent.source, m.open(d.s, sent.Stimulus))
		d.mention(sent.source)
	case owner != m.from || sent.turn == late:
		// The listener has just left. Had it gone to the sender, it would find the sender's own copy there.
		d.s.Border.Stimuli.Add(sent.source, m.open(d.s, sent.Stimulus))
	}
}

// takeEffects makes the neighbours' edits, and leaves their commands for the start of the tick. Those for an
// actor that has just left will go on to its owner.
func (d *Side) takeEffects(messages []*message) {
	s := d.s
	for _, m := range messages {
		for _, edit := range m.tiles {
			if d.zoneOfTile(edit) == m.from {
				s.Move.SetGround(edit)
			} else {
				s.SetGround(edit)
			}
		}
		for _, edit := range m.links {
			if d.zoneOf(edit.From) == m.from {
				s.Move.EditLinks(edit)
			} else {
				s.EditLinks(edit)
			}
		}
		for n := range m.commands {
			s.Border.Forwarded.Add(m.commands[n].source, m.commands[n].open(s))
		}
	}
}
