package border

import (
	"errors"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/native"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// route puts each command, stimulus and edit into the messages of the neighbours that it concerns.
func (d *Side) route() {
	s := d.s
	for source, cmd := range s.Border.Commands.All() {
		if owner, known := d.Owner(cmd.Target); known && owner != d.Zone {
			m := d.messageToward(owner)
			m.commands = append(m.commands, packCommand(s, source, cmd))
		}
	}
	for source, m := range s.Border.Stimuli.All() {
		d.routeStimulus(stimulus{source, late, *m})
	}
	for n := d.common; n < s.World.Pending.Stimuli.Len(); n++ {
		if source, m := s.World.Pending.Stimuli.At(n); m.Radius > 0 || d.mayBeAway(m) {
			d.routeStimulus(stimulus{source, d.turnOf(n), *m})
		}
	}
	for _, edit := range s.Border.Tiles {
		d.routeEdit(d.zoneOfTile(edit), func(m *message) { m.tiles = append(m.tiles, edit) })
	}
	for _, edit := range s.Border.Links {
		d.routeEdit(d.zoneOf(edit.From), func(m *message) { m.links = append(m.links, edit) })
	}
}

// mayBeAway reports whether the listener of a stimulus will be another zone's when it is delivered.
func (d *Side) mayBeAway(m *state.Stimulus) bool {
	_, leaves := d.draft.owners[m.To]
	r, known := d.s.World.Find(m.To)
	return leaves || known && r.IsGhost()
}

// turnOf is that of the nth pending stimulus.
func (d *Side) turnOf(n int) turn {
	if n < d.issued {
		return inTick
	}
	return byGame
}

// mayHear reports whether an agent of a neighbour could have its edge within the radius of a broadcast.
func (d *Side) mayHear(n *neighbour, m *state.Stimulus) bool {
	// The extra tile covers the rounding of a distance, and the edge that an area leaves out.
	return n.home.grown(m.Radius + max(d.widest, d.overhang) + 1).holds(withinFloor(d.s.World, d.s.World.OnMap(m.Center)))
}

func (d *Side) audible(m *state.Stimulus) bool {
	return slices.ContainsFunc(d.neighbours, func(n neighbour) bool { return d.mayHear(&n, m) })
}

func (d *Side) routeStimulus(m stimulus) {
	if m.Radius > 0 {
		for n := range d.neighbours {
			if to := &d.neighbours[n]; d.mayHear(to, &m.Stimulus) {
				to.message.addStimulus(d.s, m)
			}
		}
		return
	}
	owner, leaves := d.draft.owners[m.To]
	if !leaves {
		owner, _ = d.Owner(m.To)
	}
	if owner != d.Zone {
		d.messageToward(owner).addStimulus(d.s, m)
	}
}

// routeEdit asks the zone that has a tile to edit it, or as that zone tells all its neighbours. So those who
// edit one tile at once end up with the same. An edit of links counts as one of the tile of its first place.
func (d *Side) routeEdit(owner int, add func(*message)) {
	if owner != d.Zone {
		add(d.messageToward(owner))
		return
	}
	for n := range d.neighbours {
		add(&d.neighbours[n].message)
	}
}

// zoneOf is the zone of a point on the tiles of some floor.
func (d *Side) zoneOf(p grid.Point) int { return d.At(withinFloor(d.s.World, p)) }

func (d *Side) zoneOfTile(edit move.TileEdit) int {
	return d.zoneOf(grid.Point{X: float32(edit.X), Y: float32(edit.Y)})
}

func (m *changes) addStimulus(s *sim.Sim, sent stimulus) {
	sent.Event, sent.Team = m.words.Add(s.Program.Labels.List[sent.Event]), uint32(m.words.Add(s.World.Teams[sent.Team].Name))
	for n := range sent.Payload {
		sent.Payload[n].Key = m.words.Add(s.Program.Labels.List[sent.Payload[n].Key])
	}
	m.stimuli = append(m.stimuli, sent)
}

// open gives a stimulus that has come in the labels and the team of a world.
func (m *changes) open(s *sim.Sim, sent state.Stimulus) state.Stimulus {
	sent.Event, sent.Team = s.Program.Labels.Add(m.words.List[sent.Event]), s.World.TeamNamed(m.words.List[sent.Team])
	for n := range sent.Payload {
		sent.Payload[n].Key = s.Program.Labels.Add(m.words.List[sent.Payload[n].Key])
	}
	return sent
}

// inherit adds what the endings of changed behaviors have left for the neighbours, as far as the new config has it.
func (m *changes) inherit(s *sim.Sim) {
	former := s.Border.Former
	if former == nil {
		return
	}
	for source, cmd := range former.Border.Commands.All() {
		if packed := packCommand(former, source, cmd); packed.check(s.Program) == nil {
			m.commands = append(m.commands, packed)
		}
	}
	m.links = append(m.links, former.Border.Links...)
	m.tiles, s.Border.Former = append(m.tiles, former.Border.Tiles...), nil
}

// check refuses changes that a world could not take.
func (m *changes) check(s *sim.Sim) error {
	for n := range m.commands {
		if err := m.commands[n].check(s.Program); err != nil {
			return fmt.Errorf("an effect on actor %d: %w", m.commands[n].target, err)
		}
	}
	if slices.ContainsFunc(m.tiles, func(t move.TileEdit) bool { return !s.World.Grid.HasTile(t.X, t.Y) }) ||
		slices.ContainsFunc(m.links, func(l move.LinkEdit) bool { return s.World.OnMap(l.From) != l.From }) {
		return errors.New("an edited tile is off the map")
	}
	return nil
}

// recordsOf is the names that the Index of a command counts into, if it counts into any.
func recordsOf(p *program.Program, op state.Op) *program.Names {
	switch op {
	case state.ModifyStat:
		return &p.Stats.Names
	case state.ApplyStatus, state.RemoveStatus:
		return &p.Statuses.Names
	case state.SetVar, state.AddVar, state.SetRoute:
		return &p.Vars.Names
	}
	return nil
}

func packCommand(s *sim.Sim, source ecs.Entity, cmd *state.Command) command {
	packed := command{source: source, target: cmd.Target, op: cmd.Op, statOp: cmd.StatOp, amount: cmd.Amount, value: cmd.Value}
	if records := recordsOf(s.Program, cmd.Op); records != nil {
		packed.names = []string{records.List[cmd.Index]}
	}
	switch cmd.Op {
	case state.GrantTag, state.RevokeTag:
		for _, tag := range *s.Program.TagSets.All[cmd.Index] {
			packed.names = append(packed.names, tagName(s.Program, tag))
		}
	case state.SetRoute:
		packed.route = s.Program.Routes[cmd.Word]
	case state.SetTeam:
		packed.names = []string{s.Program.Labels.List[cmd.Index]}
	}
	return packed
}

var errMisfit = errors.New("its value does not fit its variable")

func (c *command) check(p *program.Program) error {
	if records := recordsOf(p, c.op); records != nil && (len(c.names) != 1 || records.Find(c.names[0]) == program.None) {
		return fmt.Errorf("the config has no %q", c.names)
	}
	switch c.op {
	case state.GrantTag, state.RevokeTag:
		if slices.Contains(p.TagList(c.names), nil) {
			return fmt.Errorf("the config lacks one of the tags %q", c.names)
		}
	case state.SetVar, state.AddVar, state.SetRoute:
		v := p.Vars.Get(c.names[0])
		if !native.Fits(v, c.value) || c.op == state.AddVar && v.Type != defs.NumberVar || c.op == state.SetRoute && v.Type != defs.RouteVar {
			return errMisfit
		}
	case state.SetTeam:
		if len(c.names) != 1 {
			return fmt.Errorf("%q is not one team", c.names)
		}
	}
	return nil
}

// open gives a command that has been checked the numbers of a world.
func (c *command) open(s *sim.Sim) state.Command {
	cmd := state.Command{Op: c.op, StatOp: c.statOp, Target: c.target, Amount: c.amount, Value: c.value}
	if records := recordsOf(s.Program, c.op); records != nil {
		cmd.Index = records.Find(c.names[0])
	}
	switch c.op {
	case state.GrantTag, state.RevokeTag:
		cmd.Index = s.Program.TagSet(c.names)
	case state.SetRoute:
		n := slices.IndexFunc(s.Program.Routes, func(route []grid.Point) bool { return slices.Equal(route, c.route) })
		if n < 0 {
			n, s.Program.Routes = len(s.Program.Routes), append(s.Program.Routes, c.route)
		}
		cmd.Word = uint32(n)
	case state.SetTeam:
		cmd.Index = s.Program.Labels.Add(c.names[0])
	}
	return cmd
}
