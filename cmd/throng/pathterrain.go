package main

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// walkerFlags say whose terrain a path heeds.
type walkerFlags struct {
	config, archetype string
	stubs             stubFlags
}

func (f *walkerFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.config, "config", "", "heed the terrains of a `CONFIG`")
	command.Flags().StringVar(&f.archetype, "archetype", "", "with --config, take the costs of the archetype `NAME`")
	f.stubs.addTo(command)
}

// load tells a map's reader of the config's terrains, and gives what each is to the walker.
func (f *walkerFlags) load(options *mapfile.Options) ([]nav.Passage, error) {
	if f.config == "" {
		if f.archetype != "" {
			return nil, errors.New("--archetype needs --config")
		}
		return nil, nil
	}
	engine, config, err := loadScene(f.config, &f.stubs, throng.Options{Workers: 1})
	if err != nil {
		return nil, err
	}
	defer engine.Close()
	options.Terrains, options.Symbols, options.Links = resolve.Names(config.Terrains), resolve.Symbols(config), resolve.Names(config.Links)
	resolved, walker := debug.Of(engine).Config(), new(defs.Archetype)
	if f.archetype != "" {
		n := slices.IndexFunc(resolved.Archetypes, func(a defs.Archetype) bool { return a.Name == f.archetype })
		if n < 0 {
			return nil, fmt.Errorf("the config has no archetype %s", source.Quote(f.archetype))
		}
		walker = &resolved.Archetypes[n]
	}
	return resolved.Passages(walker), nil
}

// costedMap is a map as one walker finds it. Its Grid has the costs in whole numbers, and shut ground as walls.
type costedMap struct {
	*grid.Grid
	bare    *grid.Grid
	planned *tiles.Map
}

func costed(bare *grid.Grid, passages []nav.Passage) costedMap {
	ground := nav.NewGround(bare)
	planned := ground.TerrainOf(ground.Profile(passages), 0, nil, false).Open()
	width, height := bare.Size()
	rounded, _ := grid.FromFunc(width, height, func(x, y int) grid.Cost { // the size is a map's
		if planned.Blocked(x, y) {
			return grid.Wall
		}
		return grid.Cost(min(max(math.Round(float64(planned.WeightAt(x, y))/float64(planned.UnitWeight())), 1), tiles.Dearest))
	})
	return costedMap{rounded, bare, planned}
}

// Path goes by the costs as they are, and not as they are rounded.
func (m costedMap) Path(dst []grid.Point, from, to grid.Point) (path []grid.Point, length float64, ok bool) {
	path, length, ok = (*grid.Grid)(m.planned).Path(dst, from, to)
	return path, length / float64(m.planned.UnitWeight()), ok
}
