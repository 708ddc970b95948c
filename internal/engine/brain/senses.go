package brain

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// Sense is a compiled generator.
type Sense struct {
	Def  defs.Generator
	Type *program.GoalType
	// Life is how long its goals last unsensed.
	Life uint32
	When eval.Condition
	// Query is nil for an OnEvent.
	Query *eval.Query
	// Stopwatch measures the time between scans.
	Stopwatch *eval.Stopwatch
	needs     program.Needs
}

// Scan is a SpatialScan of an archetype.
type Scan struct {
	*Sense
	Memory   int
	Interval program.Interval
	Limit    int
	// AtEvent is set if it runs around the source of an event, when one arrives.
	AtEvent bool
	// Narrowed is the query with the Refusals applied.
	Narrowed *eval.Query
	Refusals *Refusals
}

// OnEvent is a generator of an archetype that makes a goal from a stimulus.
type OnEvent struct {
	*Sense
	Memory int
	Event  int32
	// The goal's actor is the event's source, or the actor in its payload under Key, or none.
	Source  bool
	Key     int32
	Combine defs.Combine
}

// Memory is how an archetype keeps one type of goal.
type Memory struct {
	Type       *program.GoalType
	Validation program.Interval
	Validator  Validator
	// Drift is how often Gain and decay apply. Its period is 0 if there is neither.
	Drift program.Interval
	Gain  eval.Number
	// Tallied is set if events add to the magnitudes, or raise them. A sighting then leaves them alone.
	Tallied bool
	// Relations are those of the scans that make these goals.
	Relations Relations
}

func (k *Compiler) generator(def *defs.GoalGenerator) *Sense {
	s := &Sense{Def: def.Generator}
	s.Type, s.Life = k.Life(def.Generator)
	k.For(&s.needs)
	s.needs.GoalTypes = append(s.needs.GoalTypes, s.Type)
	s.Stopwatch = k.NamedStopwatch("generator/" + def.Name)
	switch d := def.Generator.(type) {
	case defs.SpatialScan:
		asked := eval.Asking{Stopwatch: s.Stopwatch}
		if resolve.AroundEvent(d.Query) {
			asked = eval.Asking{}
		}
		defer k.Ask(asked)()
		s.When, s.Query = k.Condition(d.When), k.Query(d.Query)
		s.Query.Reason = s.Type.Reason
	case defs.OnEvent:
		defer k.Ask(eval.Asking{Each: eval.EachSender})()
		s.When = k.All([]defs.Condition{d.When, d.TriggerCondition})
	default:
		panic(eval.Unknown(d))
	}
	return s
}

func (k *Compiler) addSenses(a *Archetype) {
	for _, name := range a.Def.GoalGenerators {
		s := k.generators.get(name)
		a.Needs.Merge(&s.needs)
		memory := slices.Index(a.Needs.GoalTypes, s.Type)
		switch d := s.Def.(type) {
		case defs.SpatialScan:
			scan := Scan{Sense: s, Memory: memory, Interval: k.Interval(max(d.Interval, a.Def.PerceiveInterval)), Limit: s.Query.MaxResults}
			if scan.Limit == 0 {
				scan.Limit = s.Type.Capacity
			}
			_, scan.AtEvent = s.Query.Center.(defs.EventSource)
			a.Scans, a.Hearing.All = append(a.Scans, scan), a.Hearing.All || scan.AtEvent
			a.Needs.Intervals = append(a.Needs.Intervals, scan.Interval)
		case defs.OnEvent:
			on := OnEvent{Sense: s, Memory: memory, Event: k.Labels.Add(d.ListenEventTag), Key: program.None, Combine: d.Combine}
			_, on.Source = d.ExtractActor.(defs.EventSource)
			if payload, ok := d.ExtractActor.(defs.EventPayloadActor); ok {
				on.Key = k.Labels.Add(payload.VarKey)
			}
			a.OnEvents, a.Hearing.Events = append(a.OnEvents, on), append(a.Hearing.Events, on.Event)
			if on.Combine != defs.CombineReplace {
				a.Hearing.Combined = append(a.Hearing.Combined, on.Event)
			}
		default:
			panic(eval.Unknown(d))
		}
	}
	// A gain may read a goal type that nothing else does, so the list can grow under this loop.
	for n := 0; n < len(a.Needs.GoalTypes); n++ {
		a.Memories = append(a.Memories, k.memory(a, a.Needs.GoalTypes[n]))
	}
	k.narrowScans(a)
}

func (k *Compiler) memory(a *Archetype, t *program.GoalType) *Memory {
	var needs program.Needs
	k.For(&needs)
	defer k.Ask(eval.Asking{Each: eval.EachGoal, Period: fmath.Period(t.Def.ValidationInterval, k.Rate)})()
	m := &Memory{Type: t, Validator: k.validator(t.Def.ValidConditions), Relations: k.relations(a, t)}
	m.Tallied = slices.ContainsFunc(a.OnEvents, func(on OnEvent) bool { return on.Type == t && on.Combine != defs.CombineReplace })
	m.Validator.Implied = !t.Heard && !slices.ContainsFunc(a.Scans, func(scan Scan) bool {
		return scan.Type == t && !ensures(scan.Query.RequiredTags, t.Def.ValidConditions)
	})
	if m.Validator.Any {
		m.Validation = k.Interval(t.Def.ValidationInterval)
		needs.Intervals = append(needs.Intervals, m.Validation)
	}
	if t.Def.Gain != nil || t.Def.Decay != 0 {
		for _, scan := range a.Scans {
			if scan.Type == t && (m.Drift.Period == 0 || scan.Interval.Period < m.Drift.Period) {
				m.Drift = scan.Interval
			}
		}
		if m.Drift.Period == 0 {
			m.Drift = k.Interval(a.Def.PerceiveInterval)
		}
		needs.Intervals = append(needs.Intervals, m.Drift)
	}
	if t.Def.Gain != nil {
		defer k.Ask(eval.Asking{Each: eval.EachGoal, Period: m.Drift.Period})()
		m.Gain = k.Number(t.Def.Gain)
	}
	a.Needs.Merge(&needs)
	return m
}
