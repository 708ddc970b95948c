package stage

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

// addProperties takes those of an object's properties that the config has a name for. The rest are the game's.
func (c *caster) addProperties(g *Group, o *mapfile.Object) error {
	for _, p := range o.Properties {
		if err := c.addProperty(g, p, o); err != nil {
			return propertyFault(p, err)
		}
	}
	return nil
}

func propertyFault(p mapfile.Property, err error) error {
	return fmt.Errorf("the property %s is %s, but %w", source.Quote(p.Name), source.Quote(p.Value), err)
}

// find looks for a property's name among some of the config's: as it is, in any case, and then without its class.
func find[T any](items []T, nameOf func(T) string, name string) (item T, ok bool) {
	member := name[strings.LastIndexByte(name, '.')+1:]
	for _, same := range []func(string) bool{
		func(other string) bool { return other == name },
		func(other string) bool { return kinds.Fold(other) == kinds.Fold(name) },
		func(other string) bool { return kinds.Fold(other) == kinds.Fold(member) },
	} {
		if i := slices.IndexFunc(items, func(item T) bool { return same(nameOf(item)) }); i >= 0 {
			return items[i], true
		}
	}
	return item, false
}

func itself(name string) string { return name }

func (c *caster) addProperty(g *Group, p mapfile.Property, owner *mapfile.Object) error {
	text := strings.TrimSpace(p.Value)
	stat, isStat := find(c.config.Stats, func(s defs.Stat) string { return s.Name }, p.Name)
	variable, isVar := find(c.config.Vars, func(v resolve.Var) string { return v.Name }, p.Name)
	tag, isTag := find(c.config.TagNames, itself, p.Name)
	on, isFlag := map[string]bool{"true": true, "false": false}[strings.ToLower(text)]
	switch name := kinds.Fold(p.Name); {
	case text == "" || p.Type == "object" && text == "0":
	case isStat:
		value, err := numberIn(text)
		g.Stats = with(g.Stats, stat.Name, value)
		return err
	case isVar:
		value, err := c.valueOf(variable.Type, p, owner)
		g.setVar(variable.Name, value)
		return err
	case isTag && isFlag && on:
		g.Tags = append(slices.Clip(g.Tags), tag)
	case isTag && isFlag:
		g.Tags = slices.DeleteFunc(slices.Clone(g.Tags), func(held string) bool { return held == tag })
	case name == "tags" || name == "tag":
		c.addTags(g, text)
	case name == "team":
		c.setTeam(g, text)
	case isTag:
		c.note(g.Entry, fmt.Sprintf("an object has the property %s, which is left out; to give that tag it must be true, not %s", source.Quote(p.Name), source.Quote(text)))
	default:
		c.checkSpelling(g, p.Name)
	}
	return nil
}

// setTeam warns of a team that looks like one of the config's, since the two would be enemies.
func (c *caster) setTeam(g *Group, name string) {
	g.Team = name
	if known, ok := find(c.config.TeamNames, itself, name); ok && known != name {
		c.note(g.Entry, fmt.Sprintf("an object has the team %s, which is not the team %s", source.Quote(name), source.Quote(known)))
	}
}

func (c *caster) addTags(g *Group, list string) {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		name = strings.TrimSpace(name)
		if tag, ok := find(c.config.TagNames, itself, name); ok && len(tag) == len(name) {
			g.Tags = append(slices.Clip(g.Tags), tag)
		} else if name != "" {
			c.note(g.Entry, fmt.Sprintf("an object has the tag %s, which the config never uses, so it is left out", source.Quote(name)))
		}
	}
}

// checkSpelling warns of a property that is nearly a stat or a variable. Short names are all nearly alike.
func (c *caster) checkSpelling(g *Group, name string) {
	var known []string
	for _, stat := range c.config.Stats {
		known = append(known, stat.Name)
	}
	for _, variable := range c.config.Vars {
		known = append(known, variable.Name)
	}
	if nearest, likely := c.spelling.Nearest(name, known); likely && len(name) > 3 {
		c.note(g.Entry, fmt.Sprintf("an object has the property %s, which is left out; did you mean %s?", source.Quote(name), source.Quote(nearest)))
	}
}

func numberIn(text string) (float32, error) {
	if flag, ok := map[string]float32{"true": 1, "false": 0}[strings.ToLower(text)]; ok {
		return flag, nil
	}
	value, err := strconv.ParseFloat(text, 32)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, errors.New("it must be a number such as 1.5")
	}
	return float32(value), nil
}

// valueOf reads the value of a variable. Any but a number or a text is a point, an object, or a list of those.
func (c *caster) valueOf(t defs.VarType, p mapfile.Property, owner *mapfile.Object) (defs.Value, error) {
	switch text := strings.TrimSpace(p.Value); {
	case t == defs.TextVar:
		return defs.Text(text), nil
	case t == defs.NumberVar:
		value, err := numberIn(text)
		return defs.Const(value), err
	case t == defs.RouteVar:
		return c.routeIn(p, owner)
	case len(p.Items) == 1:
		return c.valueOf(t, p.Items[0], owner)
	case len(p.Items) > 1:
		return nil, errors.New("only a route can hold several places")
	case t == defs.PlaceVar:
		return c.placeIn(p, owner)
	}
	o, err := c.objectIn(p, owner)
	if err == nil && c.names[o] == "" {
		err = errors.New("the scene makes no actor of that object")
	}
	return defs.ActorName(c.names[o]), err
}

// objectIn finds the object that a property gives by its id in the owner's file, or else by its name. One on the
// floor of the owner comes before those of other floors.
func (c *caster) objectIn(p mapfile.Property, owner *mapfile.Object) (*mapfile.Object, error) {
	text := strings.TrimSpace(p.Value)
	var found []*mapfile.Object
	for i := range c.objects {
		if o := &c.objects[i]; o.File == owner.File && strconv.Itoa(o.ID) == text && (len(found) == 0 || found[len(found)-1].Floor != o.Floor) {
			found = append(found, o)
		}
	}
	if len(found) == 0 {
		found = c.matching(text)
	}
	if found = preferFloor(found, owner.Floor); len(found) != 1 {
		return nil, fmt.Errorf("it must be the id or the name of one object, and %d have it", len(found))
	}
	return found[0], nil
}

func (c *caster) placeIn(p mapfile.Property, owner *mapfile.Object) (defs.Point, error) {
	if p.Type == "point" {
		return pointOn(owner, p.At), nil
	}
	o, err := c.objectIn(p, owner)
	if err != nil {
		return defs.Point{}, err
	}
	return pointOn(o, o.At), nil
}

// routeIn reads a list of places, one point, or a reference to a line.
func (c *caster) routeIn(p mapfile.Property, owner *mapfile.Object) (route defs.Route, err error) {
	switch p.Type {
	case "point":
		return defs.Route{pointOn(owner, p.At)}, nil
	case "list":
		for _, item := range p.Items {
			if item.Type == "object" && item.Value == "0" {
				continue
			}
			at, err := c.placeIn(item, owner)
			if err != nil {
				return nil, err
			}
			route = append(route, at)
		}
		return route, nil
	}
	o, err := c.objectIn(p, owner)
	if err != nil {
		return nil, err
	}
	if o.Points == nil {
		return nil, errors.New("that object is not a polyline or a polygon")
	}
	return routeOf(o), nil
}
