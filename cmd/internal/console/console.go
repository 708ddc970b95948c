// Package console is how the commands meet a terminal: configs by name, errors and exit status.
package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
)

// ErrReported fails a command that has already said why.
var ErrReported = errors.New("failed")

// Main runs a command with the process's arguments, and exits. The first interrupt cancels the command's
// context, and a second ends the process.
func Main(command *cobra.Command) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)
	os.Exit(Run(ctx, command, os.Args[1:], os.Stdout, os.Stderr))
}

// Run runs a command and returns its exit status: 0, 1 after an error, or 130 if it was interrupted.
func Run(ctx context.Context, command *cobra.Command, args []string, stdout, stderr io.Writer) int {
	command.SetArgs(append([]string{}, args...)) // cobra takes nil to mean the process's
	command.SetOut(stdout)
	command.SetErr(stderr)
	command.SilenceErrors, command.SilenceUsage = true, true
	command.SetFlagErrorFunc(func(c *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for usage", err, c.CommandPath())
	})
	err := command.ExecuteContext(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return 130
	case !errors.Is(err, ErrReported):
		Report(stderr, command.Name(), err)
	}
	return 1
}

// Report writes an error: a config's faults as file:line:column: message, and any other after the
// program's name.
func Report(w io.Writer, program string, err error) {
	if faults, ok := errors.AsType[defs.Faults](err); ok {
		fmt.Fprintln(w, faults.Error())
		return
	}
	prefix := program + ": "
	for line := range strings.Lines(strings.TrimPrefix(err.Error(), "throng: ")) {
		fmt.Fprintln(w, prefix+source.Printable(strings.Trim(line, "\t\n")))
		prefix = ""
	}
}

// Warn writes warnings as file:line:column: warning: message.
func Warn(w io.Writer, warnings defs.Faults) {
	for _, warning := range warnings {
		warning.Message = "warning: " + warning.Message
		fmt.Fprintln(w, warning.Error())
	}
}

// IsTerminal reports whether a writer is a terminal.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// CheckWorkers refuses a value of --workers that an engine would, in the flag's own words.
func CheckWorkers(workers int) error {
	if workers < 0 || workers > 1024 {
		return fmt.Errorf("--workers must be from 0 to 1024, not %d", workers)
	}
	return nil
}
