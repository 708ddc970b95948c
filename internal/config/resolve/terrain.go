package resolve

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

const (
	maxTerrains = 1024
	// maxProfiles bounds the different sets of costs among the archetypes, since each takes maps of its own.
	maxProfiles = 64
)

// Passages says what each terrain is to the walkers of an archetype.
func (r *Resolved) Passages(a *defs.Archetype) []nav.Passage {
	passages := make([]nav.Passage, len(r.Terrains))
	for n, t := range r.Terrains {
		own := a.Terrain[t.Name]
		cost, speed := *cmp.Or(own.Cost, t.Cost), *cmp.Or(own.Speed, t.Speed)
		// One who is caught on ground that nobody can cross walks off it as usual.
		passages[n] = nav.Passage{Terrain: t.Name, Cost: cost, Speed: cmp.Or(speed, 1)}
	}
	return passages
}

// Symbols gives the terrain that each character draws. The config need not have been checked.
func Symbols(config *defs.Config) map[rune]string {
	symbols := map[rune]string{}
	for _, t := range config.Terrains {
		if symbol, size := utf8.DecodeRuneInString(t.Symbol); size > 0 {
			symbols[symbol] = recordName(reflect.ValueOf(t))
		}
	}
	return symbols
}

// Names lists those of the records of a table. The config need not have been checked.
func Names[Record any](table []Record) (names []string) {
	for _, record := range table {
		names = append(names, recordName(reflect.ValueOf(record)))
	}
	return names
}

// CheckTerrain refuses a map that has a terrain which the config lacks.
func (r *Resolved) CheckTerrain(m *tiles.Map) error {
	for n, name := range m.TerrainNames() {
		id := tiles.TerrainID(n + 1)
		if !m.Shows(id) || slices.ContainsFunc(r.Terrains, func(t defs.Terrain) bool { return t.Name == name }) {
			continue
		}
		width, _ := m.Size()
		first := 0
		for m.Terrain(first%width, first/width) != id {
			first++
		}
		at, floor := m.Floors().Local(tiles.Point{X: float32(first % width), Y: float32(first / width)})
		where := "the map"
		if m.Floors() != nil {
			where = fmt.Sprintf("floor %d", floor)
		}
		return fmt.Errorf("tile (%v, %v) of %s has the terrain %s, which is not in the config's terrain table", at.X, at.Y, where, quote(name))
	}
	return nil
}

func (r *resolver) terrain(t *defs.Terrain, at *site) {
	passage := defs.Passage{Cost: t.Cost, Speed: cmp.Or(t.Speed, new(float32(1)))}
	r.passage(&passage, at)
	t.Cost, t.Speed = passage.Cost, passage.Speed
	switch {
	case t.Symbol == "":
	case utf8.RuneCountInString(t.Symbol) != 1:
		r.fault(at.field("symbol"), "a symbol is one character, not %s", quote(t.Symbol))
	case strings.Contains(tiles.Picture.Symbols, t.Symbol):
		r.fault(at.field("symbol"), "%s has a meaning in every map, so it cannot be a symbol", quote(t.Symbol))
	case strings.TrimSpace(t.Symbol) == "":
		r.fault(at.field("symbol"), "a symbol cannot be a space, since editors drop those at the ends of rows")
	}
}

// passage gives one that has a speed and no cost the cost by which the quickest path is taken.
func (r *resolver) passage(p *defs.Passage, at *site) {
	switch {
	case p.Speed == nil:
	case p.Cost == nil:
		p.Cost = new(min(fmath.Div(1, *p.Speed), math.MaxUint8))
		if *p.Speed == 0 {
			*p.Cost = 0
		}
	case *p.Speed == 0 && *p.Cost != 0:
		r.fault(at.field("speed"), "a walker would stand for ever on ground with a speed of 0; to shut the ground, write cost: 0")
	}
}

// passages resolves the terrain entries of an archetype.
func (r *resolver) passages(in map[string]defs.Passage, at *site) map[string]defs.Passage {
	if len(in) == 0 {
		return nil
	}
	out := make(map[string]defs.Passage, len(in))
	for _, key := range slices.Sorted(maps.Keys(in)) {
		name, passage := r.refer("terrain", key, at.field(key)), in[key]
		if _, twice := out[name]; twice {
			r.fault(at.field(key), "duplicate key: %s is given by name and by id", quote(name))
		}
		r.fields(reflect.ValueOf(&passage).Elem(), at.field(key))
		r.passage(&passage, at.field(key))
		out[name] = passage
	}
	return out
}

// checkTerrains holds the terrains to their limits, and each symbol to one of them.
func (r *resolver) checkTerrains() {
	drawnBy := map[string]string{}
	for i, t := range r.out.Terrains {
		at := r.record("terrain", i, t.Name)
		if i == maxTerrains {
			r.fault(at, "the config has more than the limit of %d terrains", maxTerrains)
			return
		}
		if other, taken := drawnBy[t.Symbol]; taken && t.Symbol != "" {
			r.fault(at.field("symbol"), "duplicate symbol %s; %s has it too", quote(t.Symbol), quote(other))
		}
		drawnBy[t.Symbol] = t.Name
	}
	var profiles [][]nav.Passage
	for i := 0; i < len(r.out.Archetypes) && len(r.out.Terrains) > 0; i++ {
		a := &r.out.Archetypes[i]
		own := r.out.Passages(a)
		sameCosts := func(other []nav.Passage) bool {
			return slices.EqualFunc(own, other, func(a, b nav.Passage) bool { return a.Cost == b.Cost })
		}
		if a.Flies || slices.ContainsFunc(profiles, sameCosts) {
			continue
		}
		if profiles = append(profiles, own); len(profiles) > maxProfiles {
			r.fault(r.record("ai_archetype", i, a.Name).field("terrain"), "the archetypes have more than the limit of %d different sets of terrain costs", maxProfiles)
			return
		}
	}
}

func (r *resolver) setTile(p *defs.SetTile, at *site) {
	switch cost, constant := p.Cost.(defs.Const); {
	case p.Cost == nil && p.Terrain == "":
		r.missing("SetTile", "cost or terrain", at)
	case p.Duration != nil && (p.Terrain == "" || p.Cost != nil):
		r.fault(at.field("duration"), "only a terrain can be laid for a time, so a duration goes with terrain and not with cost")
	case constant && cost >= 0 && (cost > math.MaxUint8 || cost != defs.Const(int(cost))):
		r.fault(at.field("cost"), "a tile's cost is a whole number from 0, a wall, to 255, not %s", Format(cost))
	}
}

// terrainAt makes a text of each name that the node can give.
func (r *resolver) terrainAt(node defs.TerrainAt, at *site) defs.Value {
	r.useText("", at)
	for _, name := range r.names["terrain"].list {
		r.useText(name, at)
	}
	return defs.TerrainAt{Of: r.target(node.Of, false, at.field("of"))}
}

// checkTerrainName refuses a comparison of a terrain with a text that is the name of none.
func (r *resolver) checkTerrainName(a, b defs.Value, at *site) {
	_, isTerrain := a.(defs.TerrainAt)
	if name, isText := b.(defs.Text); isTerrain && isText && name != "" {
		r.among(r.names["terrain"], string(name), at)
	}
}
