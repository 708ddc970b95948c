package tests

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/alloctest"
)

const fairConfig = `
gameplaytag: [{name: Rare}, {name: Kind.Small}, {name: Kind.Large}, {name: State.Dead}]
ai_team: [{name: Red, stances: {Green: Ally, Grey: Neutral}}]
ai_goal_definition: [{name: Other}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Other, query: {ConeScan: {range: 6, angle: 50}}}}}]
ai_archetype:
  - {name: Mote, speed: 3, tags: [Kind.Small], goalGenerators: [Look], behaviors: [Roam]}
  - {name: Man, speed: 2, radius: 0.375, tags: [Kind.Small], behaviors: [Roam]}
  - {name: Giant, speed: 1, radius: 2.5, clearance: 0, tags: [Kind.Large], behaviors: [Roam]}
  - {name: Hut, footprint: [3, 1], tags: [Kind.Large]}
ai_behavior: [{name: Roam, task: {Wander: {radius: 6}}}]
`

const fairSide = 48

// fair is a world of all sorts of actor, which a seed changes in every way that a game can.
type fair struct {
	hostGame
	dice *rand.Rand
	tags []throng.TagID
	dead throng.TagID
	// all has every actor that was ever spawned.
	all []throng.Actor
}

var fairTeams = []string{"", "Red", "Green", "Grey", "Blue"}

func newFair(t *testing.T, seed uint64) *fair {
	options := throng.Options{Seed: seed, HostMoves: seed%3 == 2, Grid: hostMust(grid.Random(fairSide, fairSide, 0.02, seed))}
	w := &fair{hostGame: newHostGame(t, fairConfig, options), dice: rand.New(rand.NewPCG(seed, 1))}
	for _, name := range []string{"Rare", "Kind", "Kind.Small", "Kind.Large", "State.Dead"} {
		w.tags = append(w.tags, hostMust(w.TagID(name)))
	}
	w.dead, w.tags = w.tags[4], append(w.tags, throng.TagID{})
	for range 150 {
		w.spawn(1)
	}
	// More stand on one tile than any scan looks at.
	heap := slices.Repeat([]throng.Point{{X: 20.5, Y: 20.5}}, 300)
	w.all = append(w.all, hostMust(w.SpawnMany(throng.Spawn{Team: "Blue"}, heap))...)
	return w
}

// place is now and then on a lattice, so that distances tie, and now and then off the map.
func (w *fair) place() throng.Point {
	if w.dice.IntN(3) == 0 {
		return hostPoint(float32(w.dice.IntN(2*fairSide))/2, float32(w.dice.IntN(2*fairSide))/2)
	}
	return hostPoint(w.dice.Float32()*(fairSide+4)-2, w.dice.Float32()*(fairSide+4)-2)
}

func (w *fair) places(count int) (places []throng.Point) {
	for range count {
		places = append(places, w.place())
	}
	return places
}

func (w *fair) spawn(count int) {
	spec := throng.Spawn{Archetype: pick(w.dice, "", "Mote", "Mote", "Man", "Man"), Team: pick(w.dice, fairTeams...)}
	if count == 1 && w.dice.IntN(8) == 0 {
		spec.Archetype = pick(w.dice, "Giant", "Hut")
	}
	// A building is centred on its tiles, which keeps the brute force plain.
	places := w.places(count)
	if spec.Archetype == "Hut" {
		places[0] = w.hutPlace()
	}
	w.all = append(w.all, hostMust(w.SpawnMany(spec, places))...)
}

func (w *fair) hutPlace() throng.Point {
	return hostPoint(float32(2+w.dice.IntN(fairSide-4))+0.5, float32(w.dice.IntN(fairSide))+0.5)
}

func (w *fair) placeFor(a throng.Actor) throng.Point {
	if w.Archetype(a) == "Hut" {
		return w.hutPlace()
	}
	return w.place()
}

func (w *fair) change() {
	a := pick(w.dice, w.all...)
	switch w.dice.IntN(24) {
	case 0:
		w.Step()
	case 1:
		some := w.all[w.dice.IntN(len(w.all)):]
		var places []throng.Point
		for _, a := range some[:min(len(some), 40)] {
			places = append(places, w.placeFor(a))
		}
		w.SetPositions(some[:len(places)], places)
	case 2:
		w.spawn(pick(w.dice, 3, 3, 3, 30))
	case 3:
		if w.dice.IntN(4) == 0 {
			w.ok(w.Restore(hostMust(w.Save(nil))))
		}
	case 4, 5:
		w.spawn(1)
	case 6, 7:
		w.Despawn(a)
	case 8, 9:
		w.SetRadius(a, pick[float32](w.dice, 0, 0.25, 1, 4))
	case 10, 11:
		w.SetTeam(a, pick(w.dice, fairTeams...))
	case 12, 13, 14, 15:
		w.SetTag(a, pick(w.dice, w.tags...), w.dice.IntN(3) > 0)
	case 16:
		w.Teleport(a, w.placeFor(a))
	default:
		w.SetPosition(a, w.placeFor(a))
	}
}

func (w *fair) filter() (f throng.Filter) {
	for _, tags := range []*[]throng.TagID{&f.RequireAll, &f.RequireAny, &f.Exclude} {
		for w.dice.IntN(4) == 0 {
			*tags = append(*tags, pick(w.dice, w.tags...))
		}
	}
	if w.dice.IntN(3) == 0 {
		f.Team, f.Relation = pick(w.dice, "", "Red", "Red", "Blue", "Nobody"), pick(w.dice, defs.Anyone, defs.Enemy, defs.Ally, defs.Neutral)
	}
	f.IncludeDead, f.Except = w.dice.IntN(3) == 0, pick(w.dice, w.all...)
	return f
}

// passes is what a filter means, by the calls for one actor.
func (w *fair) passes(a throng.Actor, f throng.Filter) bool {
	holds := func(id throng.TagID) bool { return w.HasTag(a, id) }
	lacks := func(id throng.TagID) bool { return !holds(id) }
	wantsDead := f.IncludeDead || slices.Contains(f.RequireAll, w.dead) || slices.Contains(f.RequireAny, w.dead)
	if !w.Exists(a) || a == f.Except || holds(w.dead) && !wantsDead || slices.ContainsFunc(f.RequireAll, lacks) ||
		slices.ContainsFunc(f.Exclude, holds) || len(f.RequireAny) > 0 && !slices.ContainsFunc(f.RequireAny, holds) {
		return false
	}
	team, relation := w.Team(a), defs.Enemy
	switch pair := min(team, f.Team) + " " + max(team, f.Team); {
	case f.Relation == defs.Anyone:
		return f.Team == "" || team == f.Team
	case team == "" || f.Team == "":
		return false
	case team == f.Team || pair == "Green Red":
		relation = defs.Ally
	case pair == "Grey Red":
		relation = defs.Neutral
	}
	return relation == f.Relation
}

// gap is from a place to an actor's edge, rounded as the engine rounds.
func (w *fair) gap(a throng.Actor, from throng.Point) float32 {
	at := w.Position(a)
	if w.Archetype(a) == "Hut" {
		at = hostPoint(min(max(from.X, at.X-1.5), at.X+1.5), min(max(from.Y, at.Y-0.5), at.Y+0.5))
	}
	dx, dy := at.X-from.X, at.Y-from.Y
	return float32(math.Sqrt(float64(float32(dx*dx)+float32(dy*dy)))) - w.Radius(a)
}

func TestNearIsBruteForce(t *testing.T) {
	found := 0
	for seed := range uint64(6) {
		w := newFair(t, seed)
		for round := range 300 {
			for range pick(w.dice, 0, 1, 1, 1, 5, 20) {
				w.change()
			}
			at, radius, filter := w.place(), pick[float32](w.dice, 0, 0.5, 2, 5, 5, 12, 100, 3e38), w.filter()
			if a := pick(w.dice, w.all...); w.dice.IntN(3) == 0 {
				at = w.Position(a)
			}
			var want []throng.Actor
			gaps := map[throng.Actor]float32{}
			for _, a := range w.all {
				if gap := w.gap(a, at); gap <= radius && w.passes(a, filter) {
					want, gaps[a] = append(want, a), gap
				}
			}
			slices.SortFunc(want, func(a, b throng.Actor) int { return cmp.Or(cmp.Compare(gaps[a], gaps[b]), cmp.Compare(a, b)) })
			if got := w.Near(nil, at, radius, filter); !slices.Equal(got, want) {
				t.Fatalf("seed %d, round %d: within %v of %v, by %+v:\n got %v\nwant %v", seed, round, radius, at, filter, got, want)
			}
			found += len(want)
		}
	}
	if found < 8000 {
		t.Errorf("the questions found only %d actors", found)
	}
}

// Between two ticks, more are written than the engine keeps a list of.
func TestNearFollowsAnyNumberOfWrites(t *testing.T) {
	g := newHostGame(t, fairConfig, throng.Options{})
	actors := hostMust(g.SpawnMany(throng.Spawn{}, make([]throng.Point, 1500)))
	for n, a := range actors {
		at := hostPoint(float32(1+n%50), float32(1+n/50))
		g.SetPosition(a, at)
		if n%700 < 400 {
			hostEqual(t, "who is there", fmt.Sprint(g.Near(nil, at, 0.5, throng.Filter{})), fmt.Sprint([]throng.Actor{a}))
		}
	}
	hostEqual(t, "left behind", len(g.Near(nil, throng.Point{}, 0.5, throng.Filter{})), 0)
}

func TestQuestionsRefuseBadInput(t *testing.T) {
	g := newHostGame(t, fairConfig, throng.Options{})
	a := hostMust(g.Spawn(throng.Spawn{At: hostPoint(1, 1)}))
	kept, here := []throng.Actor{99}, hostPoint(1, 1)
	hostEqual(t, "appended", fmt.Sprint(g.Near(kept, here, 1, throng.Filter{})), fmt.Sprint([]throng.Actor{99, a}))
	hostEqual(t, "from afar", len(g.Near(nil, hostPoint(-3e38, 3e38), 1, throng.Filter{})), 0)
	for _, bad := range []float32{hostNaN, hostInf, -hostInf} {
		hostEqual(t, "a bad radius", len(g.Near(kept, here, bad, throng.Filter{})), 1)
		hostEqual(t, "a bad place", len(g.Near(kept, hostPoint(bad, 1), 9, throng.Filter{})), 1)
		rays := len(g.Raycast(nil, here, hostPoint(bad, 1), 0, throng.Filter{})) + len(g.Raycast(nil, hostPoint(1, bad), here, 0, throng.Filter{}))
		hostEqual(t, "a bad ray", rays+len(g.Raycast(nil, here, here, bad, throng.Filter{})), 0)
		hostEqual(t, "sight of a bad place", g.InSight(here, hostPoint(1, bad)), false)
	}
	hostEqual(t, "a negative radius", len(g.Near(nil, here, -1, throng.Filter{})), 0)
	hostEqual(t, "no such relation", len(g.Near(nil, here, 1, throng.Filter{Team: "Red", Relation: 77})), 0)
	hostEqual(t, "sight of nobody", g.Sees(a, 0) || g.Sees(a+1, a), false)
	hostEqual(t, "the path and senses of no agent", len(g.Path(nil, a))+len(g.Senses(nil, a))+len(g.Path(nil, 0))+len(g.Senses(nil, 0)), 0)
}

// askAll asks everything about some actors, into buffers that it keeps.
type askAll struct {
	near   []throng.Actor
	hits   []throng.Hit
	path   []throng.Point
	senses []throng.Sense
	filter throng.Filter
}

func (q *askAll) of(e *throng.Engine, actors []throng.Actor) {
	for n, a := range actors {
		at, other := e.Position(a), actors[(n+1)%len(actors)]
		q.near = e.Near(e.Near(q.near[:0], at, 5, throng.Filter{}), at, 9, q.filter)
		q.path, q.senses = e.Path(q.path[:0], a), e.Senses(q.senses[:0], a)
		q.hits = e.Raycast(q.hits[:0], at, e.Position(other), 0.25, q.filter)
		e.InSight(at, e.Position(other))
		e.Sees(a, other)
		e.Jumped(a)
	}
}

func TestAskingChangesNothingAndDoesNotAllocate(t *testing.T) {
	asked, quiet := newFair(t, 1), newFair(t, 1)
	q := askAll{filter: throng.Filter{RequireAny: asked.tags[:3], Exclude: asked.tags[3:4], Team: "Red", Relation: defs.Enemy}}
	for range 30 {
		for _, w := range []*fair{asked, quiet} {
			w.change()
			w.Step()
		}
		q.of(asked.Engine, asked.all[:150])
	}
	hostEqual(t, "hash", asked.Hash(), quiet.Hash())
	hostEqual(t, "snapshot", slices.Equal(hostMust(asked.Save(nil)), hostMust(quiet.Save(nil))), true)
	player := hostMust(asked.Spawn(throng.Spawn{}))
	hostEqual(t, "allocations", alloctest.Count(func() {
		asked.SetPositions(nil, nil)
		asked.SetPosition(player, asked.place())
		q.of(asked.Engine, asked.all[:150])
	}), 0)
}

func TestNearAllocatesNothingFromTickToTick(t *testing.T) {
	g := newHostGame(t, hostTask("{Wait: 1000}"), throng.Options{})
	g.crowd(3000, 60)
	var near []throng.Actor
	hostEqual(t, "allocations", alloctest.Count(func() {
		g.Step()
		near = g.Near(near[:0], hostPoint(30, 30), 6, throng.Filter{})
	}), 0)
}

func TestPathAndSensesAreThoseOfAnExplanation(t *testing.T) {
	w, waypoints, senses := newFair(t, 4), 0, 0
	for range 10 {
		w.run(2)
		for _, a := range w.all[:150] {
			x := hostMust(w.Explain(a))
			for n := range x.Senses {
				x.Senses[n].Found = nil
			}
			hostEqual(t, "path", fmt.Sprint(w.Path(nil, a)), fmt.Sprint(x.Path))
			hostEqual(t, "senses", fmt.Sprint(w.Senses(nil, a)), fmt.Sprint(x.Senses))
			waypoints, senses = waypoints+len(x.Path), senses+len(x.Senses)
		}
	}
	if waypoints == 0 || senses == 0 {
		t.Errorf("there were %d waypoints and %d senses to compare", waypoints, senses)
	}
}

func TestSightFromGo(t *testing.T) {
	g := newHostGame(t, fairConfig, throng.Options{})
	spawn := func(archetype string, x, y float32) throng.Actor {
		return hostMust(g.Spawn(throng.Spawn{Archetype: archetype, At: hostPoint(x, y)}))
	}
	north, hut, south := spawn("", 10.5, 2.5), spawn("Hut", 10.5, 5.5), spawn("", 10.5, 8.5)
	hostEqual(t, "past the hut", g.Sees(north, south) || g.InSight(g.Position(north), g.Position(south)), false)
	hostEqual(t, "the hut", g.Sees(north, hut) && g.Sees(hut, south), true)
	g.Despawn(hut)
	hostEqual(t, "once it has gone", g.Sees(north, south) && g.InSight(g.Position(north), g.Position(south)), true)
}

func TestTheGamesSightAnswersAndWritesNothing(t *testing.T) {
	var g hostGame
	var a throng.Actor
	g = newHostGame(t, fairConfig, throng.Options{Sight: func(from, to throng.Point) bool {
		g.Despawn(a)
		return from.X < to.X
	}})
	a = hostMust(g.Spawn(throng.Spawn{}))
	hostEqual(t, "east", g.InSight(hostPoint(1, 1), hostPoint(2, 1)), true)
	hostEqual(t, "west", g.InSight(hostPoint(2, 1), hostPoint(1, 1)), false)
	g.Step()
	hostEqual(t, "still there", g.Exists(a), true)
}

func TestAGoNodeMayAskWhoIsNear(t *testing.T) {
	var g hostGame
	var counts []int
	var refusal string
	count := throng.NewAction("Count", throng.Action[struct{}]{Tick: func(a throng.Agent, _ *struct{}) throng.Outcome {
		counts = append(counts, len(g.Near(nil, a.Position(), 1.5, throng.Filter{Except: a.Actor()})))
		refusal = fmt.Sprint(hostPanic(func() { g.Path(nil, a.Actor()) }))
		return throng.Ongoing
	}})
	g = newHostGame(t, hostTask("{Parallel: [{Action: Count}, {MoveTo: {target: [30, 1], speed: 10}}]}"), throng.Options{Nodes: []throng.Node{count}})
	g.agent(1, 1)
	hostMust(g.Spawn(throng.Spawn{At: hostPoint(4, 1)}))
	g.run(6)
	hostEqual(t, "near on each tick", fmt.Sprint(counts), "[0 0 1 1 1 0]")
	hostEqual(t, "Path", refusal, "throng: Path called from a callback")
}
