package tests

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/atlas"
)

// land is a random world of terrain, links, doors and floors, kept twice: in an engine, and in an atlas.
type land struct {
	*throng.Engine
	atlas atlas.Map
	t     *testing.T
	r     *rand.Rand
	folk  []*folk
	kinds []*atlas.LinkKind
	doors map[throng.Actor]*atlas.Door
	// lifts has the terrain that returns to a tile, and when.
	lifts     map[*atlas.Tile]lift
	hostMoves bool
	// stride is the most ticks that one step makes up for.
	stride float64
	expanse
}

// expanse is what a large land has beyond a small one.
type expanse struct {
	width, height, patches, walls int
	// Trips are longer than shortestTrip, and links shorter than longestLink unless that is 0.
	shortestTrip, longestLink float64
}

type lift struct {
	terrain string
	tick    uint32
}

// folk is one kind of walker. Each has an archetype for every behavior, and for its body and its vehicle.
type folk struct {
	atlas.Walker
	name string
}

const landRate = 10

var landTerrains = []string{"Water", "Mud", "Road", "Brush"}

const landBehaviors = `
ai_behavior:
  - {name: Go, cooldown: 1e6, task: [{SetVar: {varKey: Far, value: "pathDistance(self, vars.To)"}}, {MoveTo: vars.To}]}
  - {name: Patrol, cooldown: 1e6, task: {Patrol: {route: [vars.From, vars.To]}}}
  - {name: Tour, cooldown: 1e6, task: {MoveTo: {target: vars.To, via: roads}}}
  - {name: Roam, task: {Wander: {radius: 6}}}
  - {name: Flee, task: {MoveAway: {from: vars.To, distance: 30}}}
  - {name: Shove, cooldown: 0.5, task: {ApplyEffect: {target: self, effect: {Push: {from: vars.To, distance: 1.5}}}}}
`

func newLand(t *testing.T, seed uint64, hostMoves bool) *land {
	return newLargeLand(t, seed, hostMoves, expanse{})
}

func newLargeLand(t *testing.T, seed uint64, hostMoves bool, more expanse) *land {
	r := rand.New(rand.NewPCG(seed, 22))
	l := &land{t: t, r: r, doors: map[throng.Actor]*atlas.Door{}, lifts: map[*atlas.Tile]lift{}, hostMoves: hostMoves, stride: 1, expanse: more}
	l.atlas = atlas.Map{Width: more.width + 20 + r.IntN(50), Height: more.height + 18 + r.IntN(24)}
	floors := make([]*grid.Grid, pick(r, 1, 1, 2, 3))
	if more.width > 0 {
		floors = floors[:1]
	}
	for n := range floors {
		floors[n] = l.drawFloor(n)
	}
	config := hostMust(defs.Parse("land.yaml", []byte(l.drawLinkKinds()+l.drawFolk()+l.drawRoads()+landBehaviors)))
	l.Engine = hostMust(throng.New(config, throng.Options{Grid: hostMust(grid.Stack(floors...)), TickRate: landRate, PathBudget: pick(r, 0, 0, 300), HostMoves: hostMoves}))
	t.Cleanup(l.Close)
	for range pick(r, 0, 4, 10) {
		l.addDoor()
	}
	for range pick(r, 2, 6, 14, 40) {
		l.addLink()
	}
	return l
}

// paint calls a function for the tiles of a random box, which is a wall's length or a patch.
func (l *land) paint(floor int, long bool, each func(x, y int, tile *atlas.Tile)) {
	r := l.r
	w, h := 1+r.IntN(9), 1+r.IntN(9)
	if long {
		if w, h = pick(r, 1, 1, 2), 4+r.IntN(60); r.IntN(2) == 0 {
			w, h = h, w
		}
	}
	left, top := r.IntN(l.atlas.Width)-w/2, r.IntN(l.atlas.Height)-h/2
	for n := range w * h {
		x, y := left+n%w, top+n/w
		if tile := l.atlas.At(atlas.Place{X: float64(x), Y: float64(y), Floor: floor}); tile != nil && tile.Door == nil {
			each(x, y, tile)
		}
	}
}

func (l *land) drawFloor(floor int) *grid.Grid {
	r, m := l.r, &l.atlas
	m.Floors = append(m.Floors, slices.Repeat([]atlas.Tile{{Cost: 1}}, m.Width*m.Height))
	for range l.patches + pick(r, 0, 8, 20) {
		ground := atlas.Tile{Cost: 1, Terrain: pick(r, landTerrains...)}
		if r.IntN(8) == 0 {
			ground = atlas.Tile{Cost: 2 + r.IntN(4)}
		}
		l.paint(floor, r.IntN(3) == 0, func(_, _ int, tile *atlas.Tile) { *tile = ground })
	}
	for range l.walls + pick(r, 0, 4, 9) {
		l.paint(floor, true, func(_, _ int, tile *atlas.Tile) { *tile = atlas.Tile{} })
	}
	for range r.IntN(4) {
		l.paint(floor, false, func(_, _ int, tile *atlas.Tile) { tile.Cost = max(tile.Cost, 1) })
	}
	rows, legend := make([]string, m.Height), map[rune]string{}
	for n, tile := range m.Floors[floor] {
		symbol := rune("#.2345"[tile.Cost])
		if tile.Terrain != "" {
			symbol = rune(tile.Terrain[0])
			legend[symbol] = tile.Terrain
		}
		rows[n/m.Width] += string(symbol)
	}
	return hostMust(grid.FromRowsWith(rows, legend))
}

func (l *land) drawLinkKinds() string {
	r, text := l.r, "link:\n"
	for n := range 4 {
		k := &atlas.LinkKind{Name: fmt.Sprint("L", n), Tag: pick(r, "", "", "Climber"), Cost: pick(r, -1, -1, 0, 2.5, 12), Seconds: pick(r, 0, 0.5, 2), OneWay: r.IntN(3) == 0}
		l.kinds = append(l.kinds, k)
		text += fmt.Sprintf("  - {name: %s, duration: %v, oneWay: %v, requiredTags: [%s], slots: %d", k.Name, k.Seconds, k.OneWay, k.Tag, pick(r, 0, 0, 1, 2))
		if k.Cost >= 0 {
			text += fmt.Sprint(", cost: ", k.Cost)
		}
		text += pick(r, "", "", ", task: {Wait: 0.2}") + "}\n"
	}
	return text
}

// drawPassage gives one with a speed, a cost or both, as it is written and as it counts.
func (l *land) drawPassage(speed float64) (string, atlas.Passage) {
	cost, pace := pick(l.r, 0, 0.6, 1.5, 2, 4), pick(l.r, 0.4, 0.5, 0.8, 1.25, 2)
	switch l.r.IntN(3) {
	case 0:
		return fmt.Sprint("cost: ", cost), atlas.Passage{Cost: cost, Speed: speed}
	case 1:
		return fmt.Sprintf("cost: %v, speed: %v", cost, pace), atlas.Passage{Cost: cost, Speed: pace}
	}
	return fmt.Sprint("speed: ", pace), atlas.Passage{Cost: 1 / pace, Speed: pace}
}

func (l *land) drawFolk() string {
	r, common := l.r, map[string]atlas.Passage{"Water": {Cost: 0, Speed: 1}}
	text := "terrain:\n  - {name: Water, cost: 0}\n"
	for _, name := range landTerrains[1:] {
		var keys string
		keys, common[name] = l.drawPassage(1)
		text += fmt.Sprintf("  - {name: %s, %s}\n", name, keys)
	}
	text += "ai_archetype:\n  - {name: Door, door: {openTime: 0.3, closeAfter: 0.3}}\n  - {name: Gate, door: {opensFor: Ally, closeAfter: 0.3}}\n"
	for n := range 3 {
		f := &folk{name: fmt.Sprint("F", n), Walker: atlas.Walker{Clearance: pick(r, 0, 0, 0, 0.3, 0.45, 0.7, 0.95, 1.2), Speed: pick(r, 3.0, 5, 8),
			Team: pick(r, "us", "them"), Tag: pick(r, "Climber", "Other"), Flies: r.IntN(12) == 0, Terrain: maps.Clone(common)}}
		l.folk = append(l.folk, f)
		var entries []string
		for _, name := range landTerrains {
			if r.IntN(4) == 0 {
				var keys string
				keys, f.Terrain[name] = l.drawPassage(common[name].Speed)
				entries = append(entries, fmt.Sprintf("%s: {%s}", name, keys))
			}
		}
		if f.Flies {
			f.Clearance = 0
		}
		text += fmt.Sprintf("  - {name: %s, speed: %v, clearance: %v, flies: %v, tags: [%s], terrain: {%s}}\n", f.name, f.Speed, f.Clearance, f.Flies, f.Tag, strings.Join(entries, ", "))
		for _, behavior := range []string{"Go", "Patrol", "Tour", "Roam", "Flee", "Shove"} {
			text += fmt.Sprintf("  - {name: %s%s, extends: %[1]s, behaviors: [%[2]s]}\n", f.name, behavior)
			text += fmt.Sprintf("  - {name: %s%sBody, extends: %[1]s%[2]s, radius: %v}\n", f.name, behavior, max(f.Clearance+0.02, 0.25))
		}
		text += fmt.Sprintf("  - {name: %sGoCart, extends: %[1]sGo, turnRate: %v, acceleration: %v}\n", f.name, pick(r, 0, 180, 360), pick(r, 4, 12))
	}
	return text
}

// drawRoads gives a graph in which all nodes are joined, whatever ground they are on.
func (l *land) drawRoads() string {
	text := "nav_graph:\n  - name: roads\n    nodes:\n"
	for n := range 6 {
		at, _ := l.anywhere(func(p atlas.Place) bool { return l.atlas.At(p).Cost > 0 })
		text += fmt.Sprintf("      - {name: N%d, at: [%d.5, %d.5, %d], links: [N%d]}\n", n, int(at.X), int(at.Y), at.Floor, (n+1)%6)
	}
	return text
}

// lowerDetail has most brains run on every third tick.
func (l *land) lowerDetail() {
	l.stride = 3
	succeed(l.t, l.SetDetailOverFloors([]throng.Place{{}}, []throng.DetailBand{{Beyond: 10, Every: 3}}))
}

func placeOf(p atlas.Place) throng.Place {
	return throng.Place{At: throng.Point{X: float32(p.X), Y: float32(p.Y)}, Floor: p.Floor}
}

func atlasPlace(at throng.Point, floor int) atlas.Place {
	return atlas.Place{X: float64(at.X), Y: float64(at.Y), Floor: floor}
}

func noDoor(*atlas.Door) bool { return false }

// anywhere draws a place that passes a test, unless that is hard to find.
func (l *land) anywhere(passes func(atlas.Place) bool) (atlas.Place, bool) {
	for range 200 {
		at := throng.Point{X: l.r.Float32() * float32(l.atlas.Width), Y: l.r.Float32() * float32(l.atlas.Height)}
		if p := atlasPlace(at, l.r.IntN(len(l.atlas.Floors))); l.atlas.At(p) != nil && passes(p) {
			return p, true
		}
	}
	return atlas.Place{}, false
}

// addDoor sets one in a wall that has open ground on two sides.
func (l *land) addDoor() {
	open := func(p atlas.Place, x, y float64) bool {
		tile := l.atlas.At(atlas.Place{X: p.X + x, Y: p.Y + y, Floor: p.Floor})
		return tile != nil && tile.Cost > 0
	}
	p, found := l.anywhere(func(p atlas.Place) bool {
		return !open(p, 0, 0) && (open(p, -1, 0) && open(p, 1, 0) || open(p, 0, -1) && open(p, 0, 1))
	})
	if !found {
		return
	}
	door, archetype := &atlas.Door{Team: pick(l.r, "", "us", "them"), Locked: l.r.IntN(5) == 0}, "Gate"
	if door.Team == "" {
		archetype = "Door"
	}
	at := throng.Point{X: float32(int(p.X)) + 0.5, Y: float32(int(p.Y)) + 0.5}
	actor := hostMust(l.Floor(p.Floor).Spawn(throng.Spawn{Archetype: archetype, Team: door.Team, At: at}))
	if l.doors[actor], *l.atlas.At(p) = door, (atlas.Tile{Cost: 1, Door: door}); door.Locked {
		l.LockDoor(actor)
	}
}

func linkOf(l *atlas.Link) throng.Link {
	return throng.Link{Kind: l.Name, From: placeOf(l.Ends[0]), To: placeOf(l.Ends[1])}
}

// addLink makes a short one or a long one. No two share a tile, so that an end tells its link.
func (l *land) addLink() {
	free := func(p atlas.Place) bool {
		return l.atlas.At(p).Cost > 0 && l.atlas.At(p).Door == nil && !slices.ContainsFunc(l.atlas.Links, func(link *atlas.Link) bool {
			return l.atlas.At(link.Ends[0]) == l.atlas.At(p) || l.atlas.At(link.Ends[1]) == l.atlas.At(p)
		})
	}
	from, starts := l.anywhere(free)
	longest := cmp.Or(l.longestLink, pick(l.r, 5.0, 12, 100))
	to, ends := l.anywhere(func(p atlas.Place) bool {
		return free(p) && l.atlas.At(p) != l.atlas.At(from) && p.Distance(from) < longest
	})
	if starts && ends {
		link := &atlas.Link{LinkKind: pick(l.r, l.kinds...), Ends: [2]atlas.Place{from, to}, Shut: l.r.IntN(8) == 0}
		l.atlas.Links = append(l.atlas.Links, link)
		succeed(l.t, l.AddLink(linkOf(link)))
		l.ShutLink(linkOf(link), link.Shut)
	}
}

// edit makes one random change.
func (l *land) edit() {
	r, floor := l.r, l.r.IntN(len(l.atlas.Floors))
	switch what := r.IntN(8); {
	case what < 2:
		cost := pick(r, 0, 0, 1, 1, 3)
		l.paint(floor, cost == 0, func(x, y int, tile *atlas.Tile) {
			*tile = atlas.Tile{Cost: cost}
			delete(l.lifts, tile)
			l.Floor(floor).SetTile(x, y, grid.Cost(cost))
		})
	case what < 4:
		terrain, seconds := pick(r, landTerrains...), pick[uint32](r, 0, 1, 2)
		l.paint(floor, false, func(x, y int, tile *atlas.Tile) {
			if _, laid := l.lifts[tile]; laid {
				return
			}
			if seconds > 0 {
				l.lifts[tile] = lift{tile.Terrain, l.Tick() + seconds*landRate}
			}
			tile.Terrain = terrain
			succeed(l.t, l.Floor(floor).SetTerrain(x, y, terrain, float32(seconds)))
		})
	case what == 4 && len(l.doors) > 0:
		actor := pick(r, slices.Sorted(maps.Keys(l.doors))...)
		if door := l.doors[actor]; door.Locked {
			door.Locked = !l.UnlockDoor(actor)
		} else {
			door.Locked = l.LockDoor(actor)
		}
	case what == 5 && len(l.atlas.Links) > 0:
		n := r.IntN(len(l.atlas.Links))
		l.RemoveLink(linkOf(l.atlas.Links[n]))
		l.atlas.Links = slices.Delete(l.atlas.Links, n, n+1)
	case what == 6 && len(l.atlas.Links) > 0:
		link := pick(r, l.atlas.Links...)
		link.Shut = !link.Shut
		l.ShutLink(linkOf(link), link.Shut)
	default:
		l.addLink()
	}
}

// step runs a tick, and has the atlas follow what time has changed.
func (l *land) step() {
	for tile, lifted := range l.lifts {
		if lifted.tick == l.Tick() {
			tile.Terrain = lifted.terrain
			delete(l.lifts, tile)
		}
	}
	l.Step()
	for actor, door := range l.doors {
		state, _ := l.Door(actor)
		door.Open = state.Open
	}
}
