// Stress is the load test: it runs a scene with many agents, and reports the cost of a step. See
// docs/reference/commands.md.
package main

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
)

// maxTicks bounds the memory that holds the time of each step.
const maxTicks = 10_000_000

type flags struct {
	config, profile                string
	agents, ticks, warmup, workers int
	json                           bool
}

func main() { console.Main(stressCommand()) }

func stressCommand() *cobra.Command {
	var f flags
	command := &cobra.Command{
		Use:     "stress",
		Short:   "Measure the cost of a step with many agents",
		Example: "  stress\n  stress --agents 1000000 --json\n  stress --workers 1 --profile cpu",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return f.run(command) },
	}
	command.CompletionOptions.DisableDefaultCmd = true
	set := command.Flags()
	set.StringVar(&f.config, "config", "", "run this `CONFIG`: a file, a folder or a built-in name (default: skirmish)")
	set.IntVar(&f.agents, "agents", 0, "resize the scene to `N` agents at the same density (default: as it is)")
	set.IntVar(&f.ticks, "ticks", 300, "measure `N` ticks")
	set.IntVar(&f.warmup, "warmup", 450, "run `N` ticks before measuring")
	set.IntVar(&f.workers, "workers", 0, "use `N` goroutines, which changes no result (default: one for each core)")
	set.StringVar(&f.profile, "profile", "", "write a profile of this `KIND` to the working folder: cpu, mem or trace")
	set.BoolVar(&f.json, "json", false, "print the report as one JSON object")
	return command
}

func (f *flags) run(command *cobra.Command) error {
	if err := f.check(); err != nil {
		return err
	}
	f.workers = cmp.Or(f.workers, runtime.GOMAXPROCS(0))
	config, err := f.load()
	if err == nil && command.Flags().Changed("agents") {
		if config, err = scale.To(config, f.agents); err != nil {
			return fmt.Errorf("--agents: %w", err)
		}
		if scale.Fixed(config) {
			fmt.Fprintln(command.ErrOrStderr(), "stress: the scene's map is drawn and keeps its size, so --agents changes the density")
		}
	}
	if err != nil {
		return err
	}
	report, err := f.measure(command.Context(), config, command.ErrOrStderr())
	switch {
	case err != nil:
		return err
	case f.json:
		return report.writeJSON(command.OutOrStdout())
	}
	return report.writeTable(command.OutOrStdout())
}

func (f *flags) check() error {
	switch _, known := profiles[f.profile]; {
	case f.ticks < 1 || f.ticks > maxTicks:
		return fmt.Errorf("--ticks must be from 1 to %d, not %d", maxTicks, f.ticks)
	case f.warmup < 0 || f.warmup > maxTicks:
		return fmt.Errorf("--warmup must be from 0 to %d, not %d", maxTicks, f.warmup)
	case f.profile != "" && !known:
		return fmt.Errorf("--profile must be cpu, mem or trace, not %q", f.profile)
	}
	return console.CheckWorkers(f.workers)
}

func (f *flags) load() (*defs.Config, error) {
	if f.config != "" {
		return console.LoadConfig(f.config)
	}
	f.config = "skirmish"
	return defs.LoadFS(configs.FS, "skirmish.yaml")
}
