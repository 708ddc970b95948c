// Package program is the data half of a compiled config: names as small ids, durations as ticks,
// and the catalogue of columns. The nodes that run are built on top of it.
package program

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/space/tiles"
)

// Program is a config compiled for one tick rate. Many worlds may share what New makes of it: see [Program.Fork].
type Program struct {
	Config *resolve.Resolved
	Rate   float32
	// Floors are those of the map, and nil if it has one. They are set before any node is built.
	Floors *tiles.Floors
	// Labels are the names that events and stimuli carry. They outlive a reload.
	Labels  *Names
	Columns Catalogue

	Tags      Records[Tag]
	TagWords  []TagWord
	Stats     Records[Stat]
	Statuses  Records[Status]
	Modifiers Records[Modifier]
	Abilities Records[Ability]
	Vars      Records[Var]
	GoalTypes Records[GoalType]
	Indexes   Records[IndexKey]
	// TagSets are the lists of tags written out in effects.
	TagSets Records[[]*Tag]
	// Routes are the routes written out in effects, which commands name by index.
	Routes [][]grid.Point

	// Tickets are the columns in which nodes wait for the host, and Holds those in which Claim nodes
	// keep their actors. Both are 0 when not in use.
	Tickets, Holds []WordID
	// PlaceHolds are the columns in which bodies keep the places that they have claimed.
	PlaceHolds []PlaceHold
	// Gates are the flags that keep the state of gates.
	Gates []FlagID

	// TeamRecords numbers the teams that the config has records for, as Config.Teams has them.
	TeamRecords Names
	// These do the same for the records that package brain builds when they are first needed.
	ArchetypeRecords, BehaviorRecords, GroupRecords, GeneratorRecords Names

	// Combined names the events that some generator combines.
	Combined []string

	// Dead selects the holders of DeadTag.
	Dead    TagQuery
	DeadTag *Tag
	// WasDead is set in an agent that was dead when its brain last ran, unless it has since revived itself.
	WasDead FlagID
	// Jumped is one more than the tick on or before which an actor was last moved other than by a step, or 0.
	Jumped WordID
	Doors  Doors
	// Census is set when something reads a team's head count or centroid.
	Census bool
	// Tracks is set when something reads how actors are moving.
	Tracks bool
}

// PlaceHold is a claim on a place. Unsettled is set from the bid until that is granted. All is zero unless Held is set.
type PlaceHold struct {
	X, Y            FloatID
	Held, Unsettled FlagID
}

// New compiles the data of a config.
func New(cfg *resolve.Resolved, rate float32, labels *Names) *Program {
	p := &Program{Config: cfg, Rate: rate, Labels: labels}
	p.Columns.declareFixed()
	p.Tracks = cfg.ReadsVelocity()
	p.compileTags()
	p.Dead = p.TagQuery(defs.TagQuery{RequireAll: []string{cfg.Settings.DeadTag}})
	p.DeadTag, p.WasDead = p.Tags.Get(cfg.Settings.DeadTag), p.Columns.Flags.Declare(Column{Name: "was dead"})
	p.compileStats()
	p.compileModifiers()
	p.compileStatuses()
	p.compileAbilities()
	p.compileVars()
	p.compileGoalTypes()
	p.compileDoors()
	p.Jumped = p.Columns.Words.Declare(Column{Name: "jumped", Role: Layout, Seldom: true})
	p.TeamRecords = namesOf(cfg.Teams, func(d *defs.Team) string { return d.Name })
	p.ArchetypeRecords = namesOf(cfg.Archetypes, func(d *defs.Archetype) string { return d.Name })
	p.BehaviorRecords = namesOf(cfg.Behaviors, func(d *defs.Behavior) string { return d.Name })
	p.GroupRecords = namesOf(cfg.Groups, func(d *defs.Group) string { return d.Name })
	p.GeneratorRecords = namesOf(cfg.Generators, func(d *defs.GoalGenerator) string { return d.Name })
	// The game's ids are these labels.
	for _, name := range slices.Concat(p.Stats.List, p.Tags.List) {
		labels.Add(name)
	}
	return p
}

// Ticks converts a duration.
func (p *Program) Ticks(seconds float32) uint32 { return fmath.Ticks(seconds, p.Rate) }

// Clock does arithmetic on timed numbers.
func (p *Program) Clock() fmath.Clock { return fmath.Clock(p.Rate) }

// Interval is work that recurs. An agent's turn comes when tick%Period equals its phase.
type Interval struct {
	Period uint32
	// Phase is the flag for the lowest bit of the phase. Those for the other Bits follow it.
	Phase FlagID
}

// Bits is the number of bits in a phase.
func (i Interval) Bits() FlagID { return FlagID(bits.Len32(i.Period - 1)) }

// Interval compiles an interval. Intervals of one period share their flags.
func (p *Program) Interval(seconds float32) Interval {
	interval := Interval{fmath.Period(seconds, p.Rate), None}
	for bit := range interval.Bits() {
		interval.Phase = p.Columns.Flags.Declare(Column{Name: fmt.Sprintf("phase/%d/%d", interval.Period, bit), Role: Layout}) - bit
	}
	return interval
}

// Cooldown is the column of the tick on which a behavior has cooled.
func (p *Program) Cooldown(behavior string) WordID {
	return p.Columns.Words.Declare(Column{Name: "cooldown/" + behavior, Deadline: true})
}
