package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/internal/engine/outline"
)

func graphCommand() *cobra.Command {
	var names []string
	var stubs stubFlags
	command := &cobra.Command{
		Use:     "graph CONFIG",
		Short:   "Print the trees, state machines and plans of a config as a Mermaid flowchart",
		Example: "  throng graph boss_tree\n  throng graph stealth --behavior Patrol > patrol.mmd",
		Args:    oneConfig,
	}
	command.Flags().StringArrayVar(&names, "behavior", nil, "draw only the behavior with this `NAME`; may be repeated")
	stubs.addTo(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		engine, _, err := loadScene(args[0], &stubs, throng.Options{Workers: 1})
		if err != nil {
			return err
		}
		defer engine.Close()
		graphs, err := outlines(debug.Of(engine), names)
		if err != nil {
			return err
		}
		chart := outline.Mermaid(graphs)
		size, edges := utf8.RuneCountInString(chart), strings.Count(chart, "->")
		if size > outline.MermaidLimit || edges > outline.MermaidEdgeLimit {
			fmt.Fprintf(command.ErrOrStderr(), "warning: the chart has %d characters and %d edges, and Mermaid draws at most %d and %d; "+
				"choose fewer behaviors with --behavior, or raise its maxTextSize and maxEdges\n", size, edges, outline.MermaidLimit, outline.MermaidEdgeLimit)
		}
		_, err = io.WriteString(command.OutOrStdout(), chart)
		return err
	}
	return command
}

// outlines gives the graphs of some behaviors, or with no names those of all.
func outlines(view debug.View, names []string) (graphs []*outline.Graph, err error) {
	var known []string
	for _, behavior := range view.Config().Behaviors {
		known = append(known, behavior.Name)
	}
	if len(names) == 0 {
		names = known
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("--behavior: %s", new(source.Faults).Unknown("behavior", name, known))
		}
		graphs = append(graphs, view.Outline(view.Config(), name))
	}
	return graphs, nil
}
