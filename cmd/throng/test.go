package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/expect"
	"github.com/throng/throng/internal/config/source"
)

type testFlags struct {
	stubs          stubFlags
	only           []string
	names          []string // of the tests of every config that was read
	passed, failed int
}

func testCommand() *cobra.Command {
	var flags testFlags
	command := &cobra.Command{
		Use:     "test CONFIG...",
		Short:   "Run the tests that configs hold",
		Example: "  throng test guard.yaml\n  throng test ai/ --only 'arrests the thief' --action OpenDoor",
		RunE:    flags.run,
	}
	command.Flags().StringArrayVar(&flags.only, "only", nil, "run only the test with this `NAME`; may be repeated")
	flags.stubs.addTo(command)
	return command
}

func (f *testFlags) run(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return oneConfig(command, args)
	}
	for _, arg := range args {
		if err := f.runConfig(command, arg); err != nil {
			return err
		}
	}
	for _, name := range f.only {
		if !slices.Contains(f.names, name) {
			return fmt.Errorf("--only: %s", new(source.Faults).Unknown("test", name, f.names))
		}
	}
	fmt.Fprintf(command.OutOrStdout(), "%d passed, %d failed\n", f.passed, f.failed)
	if f.failed > 0 {
		return console.ErrReported
	}
	return nil
}

// runConfig counts a config that cannot be tested as a failure. Its error is that of an interruption.
func (f *testFlags) runConfig(command *cobra.Command, arg string) error {
	config, err := console.LoadConfig(arg)
	if err == nil && len(config.Tests) == 0 {
		err = fmt.Errorf("%s has no tests; add a table named tests", arg)
	}
	if err != nil {
		console.Report(command.ErrOrStderr(), "throng", err)
		f.failed++
		return nil
	}
	setup := func(own *defs.Config) (*throng.Engine, error) { return f.stubs.newScene(own, throng.Options{}) }
	flickers := newFlickers(command.ErrOrStderr())
	for index, test := range config.Tests {
		f.names = append(f.names, test.Name)
		if len(f.only) > 0 && !slices.Contains(f.only, test.Name) {
			continue
		}
		f.stubs.ofTest = test.Stubs
		err := expect.Run(command.Context(), config, index, setup, flickers.watch)
		if errors.Is(err, context.Canceled) {
			return err
		}
		f.report(command, source.Printable(arg), source.Printable(test.Name), err)
	}
	return nil
}

func (f *testFlags) report(command *cobra.Command, arg, name string, err error) {
	out := command.OutOrStdout()
	if err == nil {
		f.passed++
		fmt.Fprintf(out, "ok    %s: %s\n", arg, name)
		return
	}
	f.failed++
	if failure, ok := errors.AsType[*expect.Failure](err); ok {
		fmt.Fprintf(out, "FAIL  %s: %s\n", arg, strings.ReplaceAll(strings.ReplaceAll(failure.Error(), "\n", "\n  "), "\n  \n", "\n\n"))
		return
	}
	fmt.Fprintf(out, "FAIL  %s: %s cannot be run\n", arg, name)
	console.Report(command.ErrOrStderr(), "throng", err)
}
