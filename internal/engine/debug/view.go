// Package debug is what the inspector, the commands and a scene may read of an engine and set in it, beyond
// what a game may. They reach the running world through nothing else.
//
// A [View] reads the config and the actors, and takes an engine through a tick under observation. A [Watch]
// is told what task nodes do. No observation changes a result.
package debug

import (
	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/space/tiles"
	"github.com/throng/throng/internal/space/units"
)

// View is a tool's access to an engine, on the goroutine that owns it. It stays good across reloads and restores.
type View struct{ engine *throng.Engine }

// Of is the view of an engine.
func Of(engine *throng.Engine) View { return View{engine} }

func (v View) running() *sim.Sim { return sim.Of(v.engine) }

// Config is the running config, which must not be written.
func (v View) Config() *resolve.Resolved { return v.running().Program.Config }

// GoNodes lists the game's nodes, for resolving another config.
func (v View) GoNodes() resolve.Host { return v.running().Settings.NodeNames() }

// Stats lists the names of the stats.
func (v View) Stats() []string { return v.running().Program.Stats.List }

// EventNames lists every name that an event of the engine can have so far.
func (v View) EventNames() []string { return v.running().Program.Labels.List }

// Grid is the engine's own map, which must not be written. Engine.Grid gives a copy.
func (v View) Grid() *tiles.Map { return v.running().World.Grid }

// InTiles converts a place within a floor from the game's units.
func (v View) InTiles(place grid.Point) grid.Point {
	return v.running().World.Host.Units.WithFloors(nil).PlaceIn(place)
}

// UseTiles makes the engine take and give points of the plane, in place of floors and the game's units, until restore is called.
func (v View) UseTiles() (restore func()) {
	host := &v.running().World.Host
	games := host.Units
	host.Units = units.Units{}
	return func() { host.Units = games }
}

// Literal is the value that a variable holds for a number, a text or a place of a config.
func (v View) Literal(def defs.Value) throng.Value { return v.running().Literal(def) }

// Points converts a route of the config.
func (v View) Points(route defs.Route) []throng.Point { return v.running().Program.Points(route) }

// AddLinks adds those of a scene.
func (v View) AddLinks(links []stage.Link) {
	for _, l := range links {
		v.running().Move.Ground.Links.Add(l.Kind, l.From, l.To, l.Shut)
	}
}
