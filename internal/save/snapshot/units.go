package snapshot

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/units"
)

// MoveAgent converts the places and routes of an exported agent, into or out of a game's units.
func MoveAgent(data []byte, u units.Units, convert func(units.Units, grid.Point) grid.Point) ([]byte, error) {
	if u.AreTiles() {
		return data, nil
	}
	a, err := ReadAgent(data)
	if err != nil {
		return nil, err
	}
	for n := range a.vars {
		v := &a.vars[n]
		if at, isPlace := v.value.Place(); isPlace {
			v.value = components.PlaceValue(convert(u, at))
		}
		for k, at := range v.route {
			v.route[k] = convert(u, at)
		}
	}
	return agentFormat.Write(nil, a.code), nil
}
