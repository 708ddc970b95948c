package scene

import (
	"context"
	"fmt"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expect"
)

// Test runs the config's test of a name, as throng test does, with the game's own nodes in the options. The
// error of a test that fails has its seed, what happened and the agent's explanation. Nothing is stubbed,
// so a test that has stubs of its own is an error.
func Test(config *defs.Config, name string, options throng.Options) error {
	index := -1
	if config != nil {
		index = slices.IndexFunc(config.Tests, func(test defs.Test) bool { return test.Name == name })
	}
	switch {
	case index < 0:
		return fmt.Errorf("throng: the config has no test %q", name)
	case len(config.Tests[index].Stubs) > 0:
		return fmt.Errorf("throng: the test %q has stubs, which only the command throng test uses", name)
	}
	options.Events = nil // a test may expect any kind
	return expect.Run(context.Background(), config, index, func(own *defs.Config) (*throng.Engine, error) { return New(own, options) }, nil)
}
