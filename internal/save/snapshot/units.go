package snapshot

import (
	"fmt"

	"github.com/throng/throng/components"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/units"
)

// AgentOut converts the places and routes of an exported agent into a game's units, and notes their floors.
func AgentOut(data []byte, u units.Units) ([]byte, error) {
	if u.AreTiles() {
		return data, nil
	}
	a, err := ReadAgent(data)
	if err != nil {
		return nil, err
	}
	a.convertPlaces(func(_ *variable, at grid.Point) grid.Point {
		if u.Floors() != nil {
			a.floors = append(a.floors, u.FloorOf(at))
		}
		return u.PlaceOut(at)
	})
	return agentFormat.Write(nil, a.code), nil
}

// AgentIn undoes AgentOut for a world. It refuses a place on a floor that the world lacks, unless that lacks its
// variable too.
func AgentIn(data []byte, u units.Units, p *program.Program) ([]byte, error) {
	a, err := ReadAgent(data)
	if err != nil || u.AreTiles() && len(a.floors) == 0 {
		return data, err
	}
	a.convertPlaces(func(v *variable, at grid.Point) grid.Point {
		floor := 0
		if len(a.floors) > 0 {
			floor, a.floors = a.floors[0], a.floors[1:]
		}
		on, exists := u.On(floor)
		if !exists && err == nil && v.in(p) != nil {
			err = fmt.Errorf("cannot import the agent's variable %q: %s", v.name, resolve.NoFloor(floor, u.Floors().Count()))
		}
		return on.PlaceIn(at)
	})
	a.floors = nil
	return agentFormat.Write(nil, a.code), err
}

// convertPlaces goes through them in the order of the agent's floors.
func (a *Agent) convertPlaces(convert func(*variable, grid.Point) grid.Point) {
	for n := range a.vars {
		v := &a.vars[n]
		if at, isPlace := v.value.Place(); isPlace {
			v.value = components.PlaceValue(convert(v, at))
		}
		for k, at := range v.route {
			v.route[k] = convert(v, at)
		}
	}
}
