package scene

import (
	"cmp"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/engine/debug"
)

// Compiled is a config with its map read and its actors placed, from which any goroutines can start engines.
type Compiled struct {
	config *throng.Compiled
	// written only says where a fault lies.
	written  *defs.Config
	grid     *grid.Grid
	tickRate float32
	seed     uint64
	set      *stage.Stage
}

// Compile is [throng.Compile] for a config and its scene. It reports every fault that [New] would.
func Compile(config *defs.Config, options throng.CompileOptions) (*Compiled, error) {
	c, engine, err := compile(config, throng.Options{Tags: options.Tags, Nodes: options.Nodes})
	if err != nil {
		return nil, err
	}
	engine.Close()
	return c, nil
}

// Config is the compiled config alone, for [throng.Engine.ReloadCompiled].
func (c *Compiled) Config() *throng.Compiled { return c.config }

// New is the function [New] for a scene that has been compiled. A Seed other than 0 replaces the scene's for all that
// happens in the engine, but its map and its actors are those that the scene's own seed has given.
func (c *Compiled) New(options throng.Options) (*throng.Engine, error) {
	engine, err := c.empty(options)
	if err != nil {
		return nil, err
	}
	if err := populate(engine, c.written, c.set); err != nil {
		engine.Close()
		return nil, err
	}
	return engine, nil
}

func (c *Compiled) empty(options throng.Options) (*throng.Engine, error) {
	options.Grid, options.TickRate, options.Seed, options.Script = c.grid, c.tickRate, cmp.Or(options.Seed, c.seed), true
	return c.config.New(options)
}

// compile also gives the first engine, since only an engine finds all the faults of a scene.
func compile(config *defs.Config, options throng.Options) (*Compiled, *throng.Engine, error) {
	compiled, err := throng.Compile(config, throng.CompileOptions{Tags: options.Tags, Nodes: options.Nodes})
	if err != nil {
		return nil, nil, err
	}
	c := &Compiled{config: compiled, written: config}
	if s := config.Scene; s != nil {
		c.tickRate, c.seed = s.TickRate, s.Seed
	}
	level, err := stage.Map(config)
	if err != nil {
		return nil, nil, err
	}
	c.grid, options.Seed = level.Grid, 0
	engine, err := c.empty(options)
	if err != nil {
		return nil, nil, err
	}
	if c.set, err = stage.SetOn(level, config, debug.Of(engine).Config()); err == nil {
		err = populate(engine, config, c.set)
	}
	if err != nil {
		engine.Close()
		return nil, nil, err
	}
	return c, engine, nil
}
