package tests

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// The guard finds the calls of Engine, Floor and Agent by reflection, and so covers one that is added later. It takes
// any Point for a place unless it is listed here, and fails for a float that is not listed.
var (
	vectors = []string{"Velocity", "Velocities", "ActualVelocity", "ActualVelocities", "Formation.Front", "Walk"}
	lengths = []string{"Radius", "SetRadius", "Stimulus.Radius", "Formation.Spacing", "DetailBand.Beyond", "Sense.Radius", "Near", "Raycast", "Hit.Distance"}
	numbers = []string{"Facing", "SetFacing", "SetFacings", "Stat", "SetStat", "SetStats", "TickRate", "Random", "Spawn.Facing", "Spawn.Stats",
		"Stimulus.Magnitude", "Event.Value", "Reason.Value", "Reason.Limit", "Goal.Magnitude", "Value.Number", "Term.Value",
		"Candidate.Inertia", "Candidate.Cooldown", "Sense.Facing", "Sense.Angle", "Leftover", "SetTerrain"}
	// undrawn are the calls that need an order, or that would end the run or hide its events.
	undrawn = []string{"Advance", "Perceive", "Think", "Act", "Commit", "Close", "Record", "RecordAnswers", "Reload", "ReloadCompiled", "Restore", "Export", "Import",
		"Despawn", "SetPaused", "ResetBrain", "ResetTeam"}
)

const unitsConfig = `
stat_definition: [{name: Home, defaultValue: 3}]
link: [{name: Home, duration: 0.1}]
ai_goal_definition: [{name: Other, forgetAfter: 1}]
ai_goal_generator:
  - {name: Look, generator: {SpatialScan: {generatedGoal: Other, query: {SphereScan: {radius: 9, requireLineOfSight: true}}}}}
  - {name: Hear, generator: {OnEvent: {event: Home, generatedGoal: Other, extractActor: EventSource}}}
ai_archetype: [{name: Home, radius: 0.25, goalGenerators: [Look, Hear], behaviors: [Visit, Walk], vars: {Home: [3, 4], Way: [[2, 2], [9, 5]]}}]
ai_behavior:
  - name: Visit
    requiredGoal: Other
    score: 2
    cooldown: 1
    task:
      - Action: {name: Probe, args: [vars.Home, "target + [1, 0]", 2]}
      - Log: {text: Off, values: [vars.Home, 0]}
      - Timeout: {duration: 1, task: {MoveTo: {target: vars.Home, speed: 3}}}
  - {name: Walk, score: 1, task: {Timeout: {duration: 1, task: {Patrol: {points: vars.Way, speed: 3}}}}}
`

// side is one of two engines that are given the same calls: one counts in tiles, and one in pixels.
type side struct {
	*throng.Engine
	t      *testing.T
	pixels bool
	dice   *rand.Rand
	// said is all that the engine has given, in pixels. shown tells, for each sequence, place and length, whether it was ever more than empty or 0.
	said  []string
	shown map[string]bool
}

func newSide(t *testing.T, options throng.Options, seed uint64) *side {
	s := &side{t: t, pixels: options.TileSize != 0, dice: rand.New(rand.NewPCG(seed, 0)), shown: map[string]bool{}}
	options.Grid, _ = grid.New(16, 16)
	options.Nodes = []throng.Node{nodeOnce("Probe", func(a throng.Agent) { s.callAll(reflect.ValueOf(a)) })}
	options.Sight = func(from, to throng.Point) bool {
		s.note(reflect.ValueOf([]throng.Point{from, to}), "Sight")
		return true
	}
	options.Path = func(_ throng.Actor, from, to throng.Point) ([]throng.Point, bool) {
		s.note(reflect.ValueOf([]throng.Point{from, to}), "Path")
		if s.dice.IntN(3) == 0 {
			return throng.BuiltInPath()
		}
		return []throng.Point{s.place(), to}, true
	}
	for field, value := range reflect.ValueOf(options).Fields() {
		// SightOn does not go with Sight. TestTheGamesSightAndPathOnFloors tries it.
		if value.Kind() == reflect.Func && value.IsNil() && field.Name != "SightOn" {
			t.Fatalf("the guard does not try Options.%s", field.Name)
		}
	}
	config, err := defs.Parse("units.yaml", []byte(unitsConfig))
	succeed(t, err)
	s.Engine, err = throng.New(config, options)
	succeed(t, err)
	t.Cleanup(s.Close)
	for range 6 {
		_, err := s.Spawn(throng.Spawn{Archetype: "Home", Team: "Home", At: s.place()})
		succeed(t, err)
	}
	return s
}

// place is on a lattice that pixels hold exactly, and is now and then off the map.
func (s *side) place() throng.Point {
	p := throng.Point{X: float32(s.dice.IntN(72)-4) / 4, Y: float32(s.dice.IntN(72)-4) / 4}
	if s.pixels {
		return inPixels(p)
	}
	return p
}

// draw makes an argument, in the side's units.
func (s *side) draw(of reflect.Type, name string) reflect.Value {
	v := reflect.New(of).Elem()
	switch p := v.Addr().Interface().(type) {
	case *throng.Point:
		*p = throng.Point{X: 1, Y: -2}
		if !slices.Contains(vectors, name) {
			*p = s.place()
		} else if s.pixels {
			*p = throng.Point{X: pixelsToTile, Y: -2 * pixelsToTile}
		}
	case *float32:
		*p = pick[float32](s.dice, 0.25, 0.5, 2, 5)
		if s.isLength(name) && s.pixels {
			*p *= pixelsToTile
		}
	case *throng.Value:
		*p = pick(s.dice, throng.PlaceValue(s.place()), throng.PlaceValue(s.place()), throng.NumberValue(2))
	case *throng.Actor:
		// A read of the null actor gives zero in any units, but a field may leave it out.
		if !strings.Contains(name, ".") || s.dice.IntN(2) == 0 {
			*p = throng.Actor(1 + s.dice.IntN(6))
		}
	case *string:
		*p = pick(s.dice, "Home", "Home", "")
	case *throng.VarID:
		*p, _ = s.VarID(pick(s.dice, "Home", "Way"))
	case *throng.StatID:
		*p, _ = s.StatID("Home")
	case *throng.EventID:
		*p, _ = s.EventID("Home")
	case *[]string, *[]throng.TagID:
	default:
		s.fill(v, name)
	}
	return v
}

func (s *side) fill(v reflect.Value, name string) {
	switch of := v.Type(); {
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				value.Set(s.draw(field.Type, of.Name()+"."+field.Name))
			}
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.Append(v, s.draw(of.Elem(), name), s.draw(of.Elem(), name)))
	case v.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(of))
		v.SetMapIndex(s.draw(of.Key(), name), s.draw(of.Elem(), name))
	case v.Kind() == reflect.Bool:
		v.SetBool(s.dice.IntN(4) > 0)
	case v.CanInt():
		v.SetInt(int64(s.dice.IntN(3)))
	case v.CanUint():
		v.SetUint(uint64(s.dice.IntN(3)))
	case v.Kind() != reflect.Array:
		s.t.Fatalf("the guard cannot make a %v for %s", of, name)
	}
}

func (s *side) isLength(name string) bool {
	if !slices.Contains(lengths, name) && !slices.Contains(numbers, name) {
		s.t.Fatalf("is the float of %s a length, which must be converted, or a plain number? List it", name)
	}
	return slices.Contains(lengths, name)
}

// callAll calls every method of an engine or an agent. Arguments are noted too, as some are filled in, and others must not be changed.
func (s *side) callAll(receiver reflect.Value) {
	for method, call := range receiver.Methods() {
		if slices.Contains(undrawn, method.Name) {
			continue
		}
		var args []reflect.Value
		for of := range call.Type().Ins() {
			args = append(args, s.draw(of, method.Name))
		}
		s.noteResults(call.Call(args), method.Name)
		for _, arg := range args {
			s.note(arg, method.Name)
		}
	}
}

// noteResults leaves out what comes with a false or an error, which is zero in any units.
func (s *side) noteResults(results []reflect.Value, name string) {
	for _, result := range slices.Backward(results) {
		_, failed := result.Interface().(error)
		if failed || result.Interface() == false {
			s.said = append(s.said, name+" refuses")
			return
		}
		s.note(result, name)
	}
}

func (s *side) note(v reflect.Value, name string) {
	var said any
	switch value := v.Interface().(type) {
	case throng.Point:
		s.witness(name, value != throng.Point{})
		said = s.pointInPixels(value, name)
	case float32:
		if said = value; s.isLength(name) && !s.pixels {
			said = value * pixelsToTile
			s.witness(name, value != 0)
		}
	case float64:
		// A variable's number is no length, as in Value.Number.
		if said = value; name != "Value.Float64" {
			s.t.Fatalf("the guard cannot judge the float64 of %s", name)
		}
	case nil, *grid.Grid, throng.Floor:
	default:
		s.noteParts(v, name)
		return
	}
	s.said = append(s.said, fmt.Sprint(name, " ", said))
}

func (s *side) witness(name string, gave bool) { s.shown[name] = s.shown[name] || gave }

func (s *side) pointInPixels(p throng.Point, name string) throng.Point {
	switch {
	case name == "Event.At" && (p == throng.Point{} || s.pixels && p == inPixels(throng.Point{})):
		// In tiles the corner of the map looks like no place. TestEventsWithNoPlace tells them apart.
		return throng.Point{}
	case s.pixels:
	case slices.Contains(vectors, name):
		// Adding 0 turns -0, which is the same velocity, into 0.
		return throng.Point{X: p.X*pixelsToTile + 0, Y: p.Y*pixelsToTile + 0}
	default:
		return inPixels(p)
	}
	return p
}

func (s *side) noteParts(v reflect.Value, name string) {
	switch of := v.Type(); v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			s.note(v.Elem(), name)
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, item := range v.Seq2() {
			s.note(item, name)
		}
	case reflect.Func:
		s.witness(name, false)
		v.Call([]reflect.Value{reflect.MakeFunc(of.In(0), func(items []reflect.Value) []reflect.Value {
			s.witness(name, true)
			s.noteResults(items, name)
			return []reflect.Value{reflect.ValueOf(true)}
		})})
	case reflect.Struct:
		s.noteStruct(v)
	default:
		s.said = append(s.said, fmt.Sprint(name, " ", v))
	}
}

// noteStruct notes the fields, and what the methods without arguments give.
func (s *side) noteStruct(v reflect.Value) {
	for field, value := range v.Fields() {
		if field.IsExported() {
			s.note(value, v.Type().Name()+"."+field.Name)
		}
	}
	for method, call := range v.Methods() {
		if call.Type().NumIn() == 0 {
			s.noteResults(call.Call(nil), v.Type().Name()+"."+method.Name)
		}
	}
}

func TestEveryCallConverts(t *testing.T) {
	shown := map[string]bool{}
	for seed, options := range []throng.Options{{}, {}, {HostMoves: true, Avoidance: true}} {
		tiles := newSide(t, options, uint64(seed))
		options.Origin, options.TileSize = pixelOrigin, pixelsToTile
		pixels := newSide(t, options, uint64(seed))
		tiles.shown = shown
		for range 40 {
			for _, s := range []*side{tiles, pixels} {
				s.said = s.said[:0]
				s.callAll(reflect.ValueOf(s.Engine))
				s.callAll(reflect.ValueOf(s.Floor(0)))
			}
			for n, want := range tiles.said {
				if n >= len(pixels.said) || pixels.said[n] != want {
					t.Fatalf("seed %d, tick %d: got %q, want %q", seed, tiles.Tick(), pixels.said[min(n, len(pixels.said)-1)], want)
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(shown)) {
		if !shown[name] {
			t.Errorf("%s was only ever zero, so the guard has not tried it", name)
		}
	}
}
