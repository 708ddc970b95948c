// Zone runs a config's scene as one world in several zones, on NATS. See docs/reference/zones.md.
package main

import (
	"errors"
	"fmt"
	"os/signal"
	"regexp"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/zone"
)

type flags struct {
	layout                       string
	agents, ticks, only, workers int
	json, realTime               bool
	server                       serverFlags
	// options is those of every zone.
	options zone.Options
}

func main() { console.Main(zoneCommand()) }

func zoneCommand() *cobra.Command {
	var f flags
	command := &cobra.Command{
		Use:   "zone [CONFIG]",
		Short: "Run a scene as one world in several zones, on NATS",
		Long: "Run a scene as one world in several zones, on NATS. CONFIG is a file, a folder or a built-in name (default: skirmish).\n" +
			"Without --nats, all zones run in this process, on a server of its own.",
		Example: "  zone --zones 2x2 --agents 20000 --ticks 300\n  zone battle --zones 2x1 --nats nats://127.0.0.1:4222 --only 0",
		Args:    cobra.MaximumNArgs(1),
		RunE:    f.run,
	}
	command.CompletionOptions.DisableDefaultCmd = true
	set, o := command.Flags(), &f.options
	set.StringVar(&f.layout, "zones", "2x2", "cut the map into `COLUMNSxROWS` zones")
	set.IntVar(&f.agents, "agents", 0, "resize the scene to `N` agents in all, at the same density (default: as it is)")
	set.IntVar(&f.ticks, "ticks", 300, "run until the world has had `N` ticks")
	set.Float32Var(&o.Margin, "margin", 0, "see `TILES` over a border (default: as far as the config's senses)")
	set.IntVar(&f.workers, "workers", 0, "use `N` goroutines in each zone, which changes no result (default: share out the cores)")
	set.BoolVar(&f.realTime, "real-time", false, "keep to the tick rate, and not as fast as can be")
	set.BoolVar(&f.json, "json", false, "print the report as one JSON object")
	set.IntVar(&f.only, "only", 0, "run only zone `I`, counted in reading order from 0, or stand by for it")
	set.StringVar(&o.World, "world", "world", "the `NAME` of the world on the server")
	set.IntVar(&o.CheckpointEvery, "checkpoint-every", 600, "store a checkpoint every `N` ticks")
	set.DurationVar(&o.Lease, "lease", 10*time.Second, "let a standby take over a zone that is silent for this `TIME`")
	set.IntVar(&o.Replicas, "replicas", 1, "keep the streams on `N` servers")
	f.server.declare(set)
	return command
}

func (f *flags) run(command *cobra.Command, args []string) error {
	zones, err := f.check(command)
	if err != nil {
		return err
	}
	config, err := f.load(command, args)
	if err != nil {
		return err
	}
	// A service manager stops a process with SIGTERM, and the standby should not have to wait for its lease.
	ctx, stop := signal.NotifyContext(command.Context(), syscall.SIGTERM)
	defer stop()
	server, err := f.server.open()
	if err != nil {
		return err
	}
	defer server.close()
	report, err := f.runZones(ctx, config, zones, server, command.ErrOrStderr())
	switch {
	case err != nil:
		return err
	case f.json:
		return report.writeJSON(command.OutOrStdout())
	}
	return report.writeTable(command.OutOrStdout())
}

var layoutForm = regexp.MustCompile(`^([1-9][0-9]{0,3})[xX]([1-9][0-9]{0,3})$`)

// check refuses bad flags, and lists the zones to run.
func (f *flags) check(command *cobra.Command) (zones []int, err error) {
	sides, only, o := layoutForm.FindStringSubmatch(f.layout), command.Flags().Changed("only"), &f.options
	if sides == nil {
		return nil, fmt.Errorf("--zones must be columns and rows, as in 2x2, not %q", f.layout)
	}
	o.Columns, _ = strconv.Atoi(sides[1]) // they are digits
	o.Rows, _ = strconv.Atoi(sides[2])
	switch count := o.Columns * o.Rows; {
	case count > zone.MaxZones:
		return nil, fmt.Errorf("--zones must make at most %d, not %d", zone.MaxZones, count)
	case f.ticks < 1 || f.ticks > throng.MaxTick:
		return nil, fmt.Errorf("--ticks must be from 1 to %d, not %d", throng.MaxTick, f.ticks)
	case o.CheckpointEvery < 1:
		return nil, fmt.Errorf("--checkpoint-every must be at least 1, not %d", o.CheckpointEvery)
	case only && f.server.url == "":
		return nil, errors.New("--only needs --nats, the server that the other zones use")
	case only && (f.only < 0 || f.only >= count):
		return nil, fmt.Errorf("--only must be from 0 to %d, not %d", count-1, f.only)
	case only:
		zones = []int{f.only}
	default:
		for n := range count {
			zones = append(zones, n)
		}
	}
	return zones, errors.Join(console.CheckWorkers(f.workers), f.server.check())
}

func (f *flags) load(command *cobra.Command, args []string) (config *defs.Config, err error) {
	if len(args) > 0 {
		config, err = console.LoadConfig(args[0])
	} else {
		config, err = defs.LoadFS(configs.FS, "skirmish.yaml")
	}
	if err != nil || !command.Flags().Changed("agents") {
		return config, err
	}
	if config, err = scale.To(config, f.agents); err != nil {
		return nil, fmt.Errorf("--agents: %w", err)
	}
	if scale.Fixed(config) {
		fmt.Fprintln(command.ErrOrStderr(), "zone: the scene's map is drawn and keeps its size, so --agents changes the density")
	}
	return config, nil
}
