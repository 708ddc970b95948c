package stage

import (
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/space/tiles"
)

// Link is a link of the scene, between two points of the plane.
type Link struct {
	Kind     string
	From, To grid.Point
	Shut     bool
}

// setLinks places those that the scene lists.
func (s *Stage) setLinks(config *defs.Config) (faults defs.Faults) {
	for n, def := range s.Scene.Links {
		field, err := s.addLink(def)
		if err != nil && len(faults) < source.MaxFaults {
			faults = append(faults, resolve.FaultAt(config, fmt.Sprintf("scene.links[%d].%s", n, field), err.Error()))
		}
	}
	return faults
}

// setLevelLinks places those that the objects of the level's files make.
func (s *Stage) setLevelLinks(level *mapfile.Level, config *defs.Config, kinds []defs.Link) (faults defs.Faults) {
	links, err := level.Links()
	if err != nil {
		return defs.Faults{resolve.FaultAt(config, "scene.map", err.Error())}
	}
	for _, l := range links {
		from, to := pointOn(&l.From, l.From.At), pointOn(&l.To, l.To.At)
		field, err := s.addLink(defs.SceneLink{Link: l.Name, From: &from, To: &to})
		if l.Mutual && slices.ContainsFunc(kinds, func(kind defs.Link) bool { return kind.Name == l.Name && kind.OneWay }) {
			field, err = "from", fmt.Errorf("%s is a one-way link, but nothing tells which end is the first; let that one alone refer to the other", source.Quote(l.Name))
		}
		end := l.From
		if field == "to" {
			end = l.To
		}
		if err != nil && len(faults) < source.MaxFaults {
			faults = append(faults, resolve.FaultAt(config, "scene.map", fmt.Sprintf("%s: %v: %v", end.File, end, err)))
		}
	}
	return faults
}

// addLink adds a link that a scene can have. Otherwise it names the end that is at fault.
func (s *Stage) addLink(def defs.SceneLink) (field string, err error) {
	for n, end := range [...]defs.Point{*def.From, *def.To} {
		field = [...]string{"from", "to"}[n]
		if err := s.checkOnMap(end); err != nil {
			return field, err
		}
		if !s.plane().Free(s.Place(end)) {
			return field, fmt.Errorf("%s is in a wall, and a link must end on ground that can be walked", describePoint(end))
		}
	}
	link := Link{def.Link, s.Place(*def.From), s.Place(*def.To), def.Shut}
	if tiles.TileOf(link.From) == tiles.TileOf(link.To) {
		return field, fmt.Errorf("both ends of the link are on one tile, at %s; a third number in a place gives its floor", describePoint(*def.To))
	}
	s.Links = append(s.Links, link)
	return "", nil
}
