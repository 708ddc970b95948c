package stage

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

// caster makes a scene's actors from the objects of its map.
type caster struct {
	*Stage
	config  *resolve.Resolved
	objects []mapfile.Object
	// spawns has the objects of each entry of the scene, and names the actor that each object first makes.
	spawns [][]spawn
	names  map[*mapfile.Object]string
	// spelling bounds the work on hints.
	spelling source.Faults
}

type spawn struct {
	*mapfile.Object
	name string
}

func usesObjects(actor defs.Actor) bool { return actor.Object != "" || len(actor.Routes) > 0 }

// newCaster names the actors first, since a property may refer to one that comes later.
func newCaster(s *Stage, config *resolve.Resolved, objects []mapfile.Object) *caster {
	c := &caster{Stage: s, config: config, objects: objects, names: map[*mapfile.Object]string{}}
	uses := map[string]int{}
	for _, actor := range s.Scene.Actors {
		var spawns []spawn
		for _, o := range c.matching(actor.Object) {
			if actor.Floor != nil && o.Floor != *actor.Floor {
				continue
			}
			spawns = append(spawns, spawn{o, cmp.Or(actor.Name, o.Name, o.Class)})
			uses[spawns[len(spawns)-1].name]++
		}
		if actor.Object == "" {
			uses[actor.Name]++
		}
		c.spawns = append(c.spawns, spawns)
	}
	given := map[string]int{}
	for _, spawns := range c.spawns {
		for i := range spawns {
			s := &spawns[i]
			if uses[s.name] > 1 {
				given[s.name]++
				s.name += "#" + strconv.Itoa(given[s.name])
			}
			c.names[s.Object] = cmp.Or(c.names[s.Object], s.name)
		}
	}
	return c
}

func hasName(o *mapfile.Object, name string) bool {
	return name != "" && (strings.EqualFold(o.Name, name) || strings.EqualFold(o.Class, name))
}

// matching lists the objects that have a name or a class.
func (c *caster) matching(name string) (found []*mapfile.Object) {
	for i := 0; i < len(c.objects) && name != ""; i++ {
		if hasName(&c.objects[i], name) {
			found = append(found, &c.objects[i])
		}
	}
	return found
}

func (c *caster) unknown(what, name string, eligible func(mapfile.Object) bool) error {
	known := map[string]bool{}
	for _, o := range c.objects {
		if eligible(o) {
			known[o.Name], known[o.Class] = true, true
		}
	}
	delete(known, "")
	return errors.New(c.spelling.Unknown(what, name, slices.Sorted(maps.Keys(known))))
}

// cast makes a group of one for each object of an entry.
func (c *caster) cast(entry int) (groups []Group, err error) {
	actor := c.Scene.Actors[entry]
	if len(c.spawns[entry]) == 0 {
		return nil, c.unknown("name or class of a map object", actor.Object, func(o mapfile.Object) bool { return actor.Floor == nil || o.Floor == *actor.Floor })
	}
	for _, s := range c.spawns[entry] {
		at := pointOn(s.Object, s.At)
		g := Group{Actor: actor, Entry: entry, Places: []grid.Point{c.Place(at)}}
		g.Name, g.At, g.Facing = s.name, &at, cmp.Or(s.Facing, actor.Facing)
		err := c.checkOnMap(*g.At)
		if err == nil {
			err = c.addRoutes(&g, s.Object)
		}
		if err == nil {
			err = c.addProperties(&g, s.Object)
		}
		if err != nil {
			return nil, fmt.Errorf("%v: %w", s.Object, err)
		}
		groups = append(groups, g)
	}
	return groups, nil
}

// addRoutes gives each of a group's route variables the actor's own line or list of places, if that has the name, or
// else the line of that name with the nearest point.
func (c *caster) addRoutes(g *Group, own *mapfile.Object) error {
	for _, key := range slices.Sorted(maps.Keys(g.Routes)) {
		if p, ok := placesNamed(own, g.Routes[key]); ok {
			route, err := c.routeIn(p, own)
			if err != nil {
				return propertyFault(p, err)
			}
			if route != nil {
				g.setVar(key, route)
			}
			continue
		}
		line := own
		if own == nil || own.Points == nil || !hasName(own, g.Routes[key]) {
			at, floor := c.plane().Floors().Local(g.Places[0])
			line = nearestLine(preferFloor(c.matching(g.Routes[key]), floor), at)
		}
		if line == nil {
			return c.unknown("name or class of a polyline or polygon", g.Routes[key], func(o mapfile.Object) bool { return o.Points != nil })
		}
		g.setVar(key, routeOf(line))
	}
	return nil
}

// placesNamed finds an object's point or list by its name. The object may be nil.
func placesNamed(o *mapfile.Object, name string) (mapfile.Property, bool) {
	if o == nil {
		return mapfile.Property{}, false
	}
	p, ok := find(o.Properties, func(p mapfile.Property) string { return p.Name }, name)
	return p, ok && (p.Type == "list" || p.Type == "point")
}

// preferFloor keeps the objects that are on a floor, if any is.
func preferFloor(objects []*mapfile.Object, floor int) []*mapfile.Object {
	if own := slices.DeleteFunc(slices.Clone(objects), func(o *mapfile.Object) bool { return o.Floor != floor }); len(own) > 0 {
		return own
	}
	return objects
}

func nearestLine(objects []*mapfile.Object, to grid.Point) (line *mapfile.Object) {
	var least float32
	for _, o := range objects {
		for _, p := range o.Points {
			x, y := p.X-to.X, p.Y-to.Y
			if squared := float32(x*x) + float32(y*y); line == nil || squared < least {
				line, least = o, squared
			}
		}
	}
	return line
}

func routeOf(line *mapfile.Object) (route defs.Route) {
	for _, p := range line.Points {
		route = append(route, pointOn(line, p))
	}
	return route
}

// setVar leaves the entry's own map as it is.
func (g *Group) setVar(key string, value defs.Value) { g.Vars = with(g.Vars, key, value) }

func with[V any](shared map[string]V, key string, value V) map[string]V {
	own := map[string]V{}
	maps.Copy(own, shared)
	own[key] = value
	return own
}
