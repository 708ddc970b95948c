package throng

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/native"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/save/snapshot"
)

// Compiled is a config that has been checked, and that any number of engines can share from any goroutines. It never
// changes, even if the config that it was made from does.
//
// Each engine builds the brains of just the archetypes that it spawns, so those that it does not use cost it next to nothing.
type Compiled struct {
	// No engine may write to what it takes from here. All that a running world adds to, such as its labels, columns,
	// indexes and brains, is in its own fork of a program.
	config *resolve.Resolved
	shared *snapshot.Shared
	nodes  []Node
	// registry is that of nodes, and tags is sorted.
	registry *native.Registry
	tags     []string

	// programs has one for each tick rate that an engine has started with.
	mutex    sync.Mutex
	programs map[float32]*program.Program
}

// CompileOptions are what a game adds to a config. They are as in [Options].
type CompileOptions struct {
	Tags  []string
	Nodes []Node
}

// Compile checks a config, which is nearly all that [New] and [Engine.Reload] spend their time and memory on. The faults
// of a bad config come back as [defs.Faults].
func Compile(config *defs.Config, options CompileOptions) (*Compiled, error) {
	registry, err := native.Register(options.Nodes)
	if err != nil {
		return nil, err
	}
	if config == nil {
		return nil, errors.New("throng: the config is nil")
	}
	resolved, err := resolve.Config(config, registry.Names)
	if err != nil {
		return nil, err
	}
	resolved.TagNames = withAncestors(resolved.TagNames, options.Tags)
	snapshot.Attach(resolved, config, registry.Names, registry.Shapes)
	return &Compiled{config: resolved, shared: snapshot.Share(resolved, registry.Shapes), nodes: slices.Clone(options.Nodes),
		registry: registry, tags: sortedSet(options.Tags), programs: map[float32]*program.Program{}}, nil
}

// program is the one that the engines of a tick rate fork.
func (c *Compiled) program(rate float32) *program.Program {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.programs[rate] == nil {
		labels := new(program.Names)
		labels.Add("")
		c.programs[rate] = program.New(c.config, rate, labels)
	}
	return c.programs[rate]
}

// New is the function [New] for a config that has been compiled. The engine may have any tick rate, map and units.
//
// Where the options have no Tags or no Nodes, the engine takes those that were given to Compile, and shares such nodes with
// the other engines. It may instead have nodes of its own, with the same names, kinds and types of state.
func (c *Compiled) New(options Options) (*Engine, error) {
	if c == nil {
		return nil, errNotCompiled
	}
	if len(options.Tags) == 0 {
		options.Tags = c.tags
	}
	if len(options.Nodes) == 0 {
		options.Nodes = c.nodes
	}
	if err := options.complete(); err != nil {
		return nil, err
	}
	return c.start(options)
}

var errNotCompiled = errors.New("throng: the compiled config is not one that Compile has made")

// fits refuses an engine whose tags or nodes are not those that the config was compiled with.
func (c *Compiled) fits(e *Engine) error {
	if c == nil || c.config == nil {
		return errNotCompiled
	}
	if tags := sortedSet(e.options.Tags); !slices.Equal(tags, c.tags) {
		return fmt.Errorf("throng: the engine has the Tags %q, and the config was compiled with %q", tags, c.tags)
	}
	own, compiled := e.registry.Names, c.registry.Names
	for _, nodes := range []struct {
		kind          string
		own, compiled []string
	}{{"actions", own.Actions, compiled.Actions}, {"conditions", own.Conditions, compiled.Conditions}, {"numbers", own.Numbers, compiled.Numbers}} {
		if has, wants := sortedSet(nodes.own), sortedSet(nodes.compiled); !slices.Equal(has, wants) {
			return fmt.Errorf("throng: the engine has the Go %s %q, and the config was compiled with %q", nodes.kind, has, wants)
		}
	}
	for _, action := range slices.Sorted(maps.Keys(c.registry.Shapes)) {
		if e.registry.Shapes[action] != c.registry.Shapes[action] {
			return fmt.Errorf("throng: the engine's Go action %q has another type of state than the config was compiled with", action)
		}
	}
	return nil
}

func sortedSet(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func withAncestors(tags, more []string) []string {
	for _, tag := range more {
		for n, c := range tag + "." {
			if c == '.' && n > 0 {
				tags = append(tags, tag[:n])
			}
		}
	}
	return sortedSet(tags)
}
