package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"sync"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/cmd/internal/editor"
	"github.com/throng/throng/defs"
)

type editFlags struct{ pageFlags }

func editCommand() *cobra.Command {
	var flags editFlags
	command := &cobra.Command{
		Use:     "edit CONFIG",
		Short:   "Build and tune an AI in the browser, and see at once what each edit changes",
		Example: "  throng edit guard.yaml\n  throng edit ai/ --action OpenDoor",
		Args:    oneConfig,
		RunE:    func(command *cobra.Command, args []string) error { return flags.run(command, args[0]) },
	}
	flags.addTo(command)
	return command
}

func (f *editFlags) run(command *cobra.Command, path string) error {
	if console.IsBuiltIn(path) {
		return fmt.Errorf("%s is built in, and has no file to edit; 'throng init --from %[1]s' writes it out", path)
	}
	if _, err := f.stubs.list(); err != nil {
		return err
	}
	if err := f.check(path); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("there is no folder to keep the config in: %w", err)
	}
	listener, err := f.listener()
	if err != nil {
		return err
	}
	defer listener.Close()
	if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		return errors.New("the editor writes files, so it answers only this machine; give --listen an address such as 127.0.0.1:7070")
	}
	e, err := editor.New(path, f.setup, f.options)
	if err != nil {
		return err
	}
	defer e.Close()
	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, stop := context.WithCancelCause(command.Context())
	defer stop(nil)
	defer serve(listener, e, stop).Close()
	watching.Go(func() { stop(e.Watch(ctx)) })
	fmt.Fprintf(command.OutOrStdout(), "Open http://%s/?token=%s in a browser. Ctrl-C stops.\n", listener.Addr(), e.Token())
	return runFrames(ctx, e.Frame)
}

func (f *editFlags) setup(config *defs.Config, ofTest []defs.Stub) (*throng.Engine, error) {
	stubs := f.stubs
	stubs.ofTest = ofTest
	return stubs.newScene(config, throng.Options{Workers: f.workers, Profile: true})
}
