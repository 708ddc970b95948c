package stage

import (
	"fmt"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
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

// addLink adds a link that a scene can have. Otherwise it names the end that is at fault.
func (s *Stage) addLink(def defs.SceneLink) (field string, err error) {
	for n, end := range [...]defs.Point{*def.From, *def.To} {
		field = [...]string{"from", "to"}[n]
		if err := s.checkOnMap(end); err != nil {
			return field, err
		}
		if !s.Grid.Free(s.Place(end)) {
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
