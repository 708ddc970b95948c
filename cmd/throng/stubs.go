package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/stubs"
	"github.com/throng/throng/scene"
)

// stubFlags name the game's Go nodes, which the command does not have.
type stubFlags struct {
	actions, conditions, numbers []string
	// ofTest are the stubs of the test that is being run, which count most.
	ofTest []defs.Stub
}

func (f *stubFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringSliceVar(&f.actions, "action", nil, "the `NAMES` of the actions that the game registers in Go; each succeeds at once")
	flags.StringSliceVar(&f.conditions, "condition", nil, "the `NAMES` of its conditions; each holds")
	flags.StringSliceVar(&f.numbers, "number", nil, "the `NAMES` of its numbers; each is 0")
}

// list gives a stub with every default for each name.
func (f *stubFlags) list() (all []defs.Stub, err error) {
	for _, name := range f.actions {
		all = append(all, defs.Stub{Action: name})
	}
	for _, name := range f.conditions {
		all = append(all, defs.Stub{Condition: name})
	}
	for _, name := range f.numbers {
		all = append(all, defs.Stub{Number: name})
	}
	names := slices.Sorted(slices.Values(slices.Concat(f.actions, f.conditions, f.numbers)))
	if slices.Contains(names, "") || len(slices.Compact(names)) < len(all) {
		return nil, errors.New("--action, --condition and --number take names that are neither empty nor given twice")
	}
	return all, nil
}

// stubsFor joins the stubs of the flags and those of a config, which count more.
func (f *stubFlags) stubsFor(config *defs.Config) (*stubs.Set, error) {
	all, err := f.list()
	if err != nil {
		return nil, err
	}
	for _, stub := range config.Stubs {
		name := stubs.NameOf(stub)
		named := defs.Stub{Action: stub.Action, Condition: stub.Condition, Number: stub.Number}
		if slices.ContainsFunc(all, func(flag defs.Stub) bool { return stubs.NameOf(flag) == name && flag != named }) {
			return nil, fmt.Errorf("%q is one kind of node in the flags, and another in the config's stubs", name)
		}
	}
	return stubs.New(f.ofTest, append(all, config.Stubs...)), nil
}

// newScene sets up a config's scene, with stubs for the game's nodes.
func (f *stubFlags) newScene(config *defs.Config, options throng.Options) (*throng.Engine, error) {
	set, err := f.stubsFor(config)
	if err != nil {
		return nil, err
	}
	options.Nodes = set.Nodes()
	engine, err := scene.New(config, options)
	if err != nil {
		return nil, err
	}
	set.Bind(engine)
	return engine, nil
}

// recordedNodes is the stubs for a recording of a config's scene.
func (f *stubFlags) recordedNodes(config *defs.Config) ([]throng.Node, error) {
	set, err := f.stubsFor(config)
	if err != nil || len(set.Nodes()) == 0 {
		return nil, err
	}
	// A scene gives its actors the same handles on every run.
	engine, err := scene.New(config, throng.Options{Nodes: set.Nodes(), Workers: 1})
	if err != nil {
		return nil, err
	}
	defer engine.Close()
	set.Bind(engine)
	return set.Nodes(), nil
}
