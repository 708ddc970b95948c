package resolve

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/space/tiles"
)

const (
	maxActors      = 1 << 22
	maxTickRate    = 1000
	defaultMapSide = 64
)

func (r *resolver) scene(scene *defs.Scene, at *site) {
	if scene.TickRate == 0 && !at.has("tickRate") {
		scene.TickRate = 30
	}
	if scene.TickRate < 1 || scene.TickRate > maxTickRate {
		r.fault(at.field("tickRate"), "tickRate must be from 1 to %d, not %v", maxTickRate, scene.TickRate)
	}
	r.sceneMap(&scene.Map, at.field("map"))
	total := 0
	for i, actor := range scene.Actors {
		total += min(max(actor.Count, 0), maxActors+1)
		if total > maxActors {
			r.fault(at.field("actors").item(i).field("count"), "the scene has more than the limit of %d actors", maxActors)
			break
		}
	}
	for i := range scene.Script {
		scene.Script[i].Source = cmp.Or(scene.Script[i].Source, scene.Script[i].Actor)
	}
}

// CutMember splits the name of a member of a group, such as rat#2.
func CutMember(name string) (group string, number int, ok bool) {
	mark := strings.LastIndexByte(name, '#')
	number, err := strconv.Atoi(name[mark+1:])
	if mark <= 0 || err != nil || number < 1 || name[mark+1:] != strconv.Itoa(number) {
		return name, 0, false
	}
	return name[:mark], number, true
}

// isMember reports whether a name is that of a member of one of the scene's groups. Only the map says how many
// its objects make.
func (r *resolver) isMember(name string) bool {
	group, number, ok := CutMember(name)
	entry, known := r.names["actor"].indexOf[group]
	if !ok || !known {
		return false
	}
	actor := r.in.Scene.Actors[entry]
	return actor.Object != "" || actor.Count > 1 && number <= actor.Count
}

func (r *resolver) sceneMap(m *defs.Map, at *site) {
	drawn, sized := len(m.Rows) > 0, m.Width != 0 || m.Height != 0 || m.Walls != 0
	switch {
	case len(m.Floors) > 0:
		r.sceneFloors(m, at)
	case max(m.Width, m.Height, len(m.Rows)) > tiles.MaxSide:
		r.fault(at, "the map is larger than the limit of %d tiles a side", tiles.MaxSide)
	case drawn && m.File != "", (drawn || m.File != "") && sized:
		r.fault(at, "a map has rows, or a file, or a width, height and walls, but only one of the three")
	case !drawn && m.File == "":
		m.Width, m.Height = cmp.Or(m.Width, defaultMapSide), cmp.Or(m.Height, defaultMapSide)
	}
}

func (r *resolver) actor(actor *defs.Actor, vars map[string]defs.Value, at *site) {
	countOrOne(&actor.Count, at)
	if area := actor.Area; area != nil && actor.At != nil {
		r.fault(at.field("area"), "give at or area, not both")
	} else if area != nil && (area[2] < area[0] || area[3] < area[1]) {
		r.fault(at.field("area"), "an area is [x0, y0, x1, y1], with x0 <= x1 and y0 <= y1")
	}
	if len(vars) > 0 {
		actor.Vars = make(map[string]defs.Value, len(vars))
	}
	for _, key := range slices.Sorted(maps.Keys(vars)) {
		here := at.field("vars").field(key)
		if value, t := r.constant(startingValue(vars[key], r.vars.types[variableName(defs.Variable{Name: key})]), here); value != nil {
			name := r.write(key, t, here)
			if _, twice := actor.Vars[name]; twice {
				r.fault(here, "duplicate key: %s is given twice", quote(name))
			}
			actor.Vars[name] = value
		}
	}
}

// fromObjects checks what an actor takes from the objects of the map.
func (r *resolver) fromObjects(actor *defs.Actor, routes map[string]string, at *site) {
	if actor.Object != "" && (actor.At != nil || actor.Area != nil || actor.Count != 1) {
		r.fault(at.field("object"), "an object gives one actor its place, so it does not go with at, area or count")
	}
	if (actor.Object != "" || len(routes) > 0) && !HasMapFile(r.in.Scene) {
		r.fault(at, "object and routes need a Tiled map or an LDtk project; give the scene a map with a file")
	}
	if len(routes) > 0 {
		actor.Routes = make(map[string]string, len(routes))
	}
	for _, key := range slices.Sorted(maps.Keys(routes)) {
		actor.Routes[r.write(key, typed{VarType: defs.RouteVar}, at.field("routes").field(key))] = routes[key]
	}
}
