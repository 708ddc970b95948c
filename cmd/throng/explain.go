package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/scene"
)

func explainCommand() *cobra.Command {
	var name string
	var tick int
	var asJSON bool
	var stubs stubFlags
	var seed seedFlag
	command := &cobra.Command{
		Use:     "explain CONFIG --actor NAME --tick N",
		Short:   "Say why an agent did what it did on one tick",
		Example: "  throng explain boss --actor boss --tick 40\n  throng explain skirmish --actor '#7' --tick 90 --json",
		Args:    oneConfig,
	}
	command.Flags().StringVar(&name, "actor", "", "the agent's `NAME`, or # and its spawn number")
	command.Flags().IntVar(&tick, "tick", 0, "explain tick `N`; the first is 0")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of text")
	seed.addTo(command)
	stubs.addTo(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if name == "" {
			return fmt.Errorf("explain needs --actor NAME; 'throng run %s' shows the names", args[0])
		}
		if tick < 0 || tick > throng.MaxTick {
			return fmt.Errorf("--tick must be from 0 to %d, not %d", throng.MaxTick, tick)
		}
		config, err := console.LoadConfig(args[0])
		if err != nil {
			return err
		}
		config = seed.apply(command, config)
		engine, err := stubs.newScene(config, throng.Options{})
		if err != nil {
			return err
		}
		defer engine.Close()
		console.Warn(command.ErrOrStderr(), fileWarnings(config, engine))
		if err := play(command.Context(), engine, tick); err != nil {
			return err
		}
		account, err := accountFor(engine, name)
		if err != nil {
			return err
		}
		return account.write(command.OutOrStdout(), asJSON)
	}
	return command
}

// account is one agent's tick: the decision, what came before it, and what came of it.
type account struct {
	*throng.Explanation
	Did []deed `json:"did"`
}

// deed is an event of the agent. Why is given for an abort and for a failure.
type deed struct {
	Event  string `json:"event"`
	Name   string `json:"name"`
	Target string `json:"target,omitempty"`
	Why    string `json:"why,omitempty"`
}

// accountFor runs the engine's next tick, and watches the actor of a name through it.
func accountFor(engine *throng.Engine, name string) (*account, error) {
	var notFound error
	turn, err := debug.Of(engine).ExplainTick(func() throng.Actor {
		actor, err := findActor(engine, name)
		if err != nil {
			notFound = fmt.Errorf("on tick %d, %w", engine.Tick(), err)
		}
		return actor
	}, nil)
	if err := cmp.Or(notFound, err); err != nil {
		return nil, err
	}
	a := &account{Explanation: turn.Explanation, Did: []deed{}}
	for _, d := range turn.Events {
		a.Did = append(a.Did, deed{Event: d.Kind.String(), Name: d.Name, Target: scene.Name(engine, d.Target), Why: d.Why})
	}
	return a, nil
}

func (a *account) write(w io.Writer, asJSON bool) error {
	if asJSON {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(a)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nOn this tick\n", a.Explanation)
	for _, d := range a.Did {
		line := fmt.Sprintf("  %-10s %s", d.Event, d.Name)
		if d.Target != "" && d.Target != a.Name {
			line += " -> " + d.Target
		}
		if d.Why != "" {
			line += ", because " + d.Why
		}
		fmt.Fprintln(&text, source.Printable(line))
	}
	if len(a.Did) == 0 {
		text.WriteString("  nothing started, ended or was reported\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
