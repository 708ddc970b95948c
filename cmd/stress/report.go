package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/internal/config/source"
)

// report is what a run measured. Its JSON keys are promised for good.
type report struct {
	Config        string  `json:"config"`
	Agents        int     `json:"agents"`
	Ticks         int     `json:"ticks"`
	Warmup        int     `json:"warmup"`
	Workers       int     `json:"workers"`
	StepP50       float64 `json:"step_ms_p50"`
	StepP99       float64 `json:"step_ms_p99"`
	NsPerAgent    float64 `json:"ns_per_agent"`
	AllocsPerStep float64 `json:"allocs_per_step"`
	BytesPerAgent float64 `json:"bytes_per_agent"`
	Hash          string  `json:"hash"`
	// Phases is the mean milliseconds a tick in each of its steps, added up over the workers.
	Phases    map[string]float64 `json:"phases"`
	Behaviors console.Tally      `json:"behaviors"`

	// order is the phases as a tick runs them.
	order []string
}

// setTimes takes the time of each measured step, and the engine's profile before and after them.
func (r *report) setTimes(steps []time.Duration, before, after []throng.StepTime) {
	slices.Sort(steps)
	r.StepP50, r.StepP99 = milliseconds(percentile(steps, 50)), milliseconds(percentile(steps, 99))
	r.NsPerAgent = float64(percentile(steps, 50)) / float64(r.Agents)
	r.Phases = map[string]float64{}
	for n, phase := range after {
		r.Phases[phase.Step] = milliseconds((phase.Time - before[n].Time) / time.Duration(len(steps)))
		r.order = append(r.order, phase.Step)
	}
}

// percentile is by nearest rank.
func percentile(sorted []time.Duration, p int) time.Duration {
	return sorted[(len(sorted)*p+99)/100-1]
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func (r *report) writeJSON(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

func (r *report) writeTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 20, 0, 2, ' ', 0)
	fmt.Fprintf(table, "config\t%s\nagents\t%d\nworkers\t%d\n", source.Printable(r.Config), r.Agents, r.Workers)
	fmt.Fprintf(table, "ticks\t%d, after %d of warm-up\n\n", r.Ticks, r.Warmup)
	fmt.Fprintf(table, "step, median\t%.3f ms\nstep, 99th\t%.3f ms\n", r.StepP50, r.StepP99)
	fmt.Fprintf(table, "time per agent\t%.1f ns\nmemory per agent\t%.0f bytes\n", r.NsPerAgent, r.BytesPerAgent)
	fmt.Fprintf(table, "allocations\t%.2f a step\nhash\t%s\n", r.AllocsPerStep, r.Hash)

	total := 0.0
	for _, phase := range r.order {
		total += r.Phases[phase]
	}
	fmt.Fprint(table, "\nphase\tms a tick, all workers\n")
	for _, phase := range r.order {
		fmt.Fprintf(table, "  %s\t%9.3f %4.0f%%\n", phase, r.Phases[phase], 100*r.Phases[phase]/max(total, 1e-9))
	}
	fmt.Fprint(table, "\nbehavior\t   starts\n")
	for _, name := range r.Behaviors.Ranked() {
		fmt.Fprintf(table, "  %s\t%9d\n", source.Printable(name), r.Behaviors[name])
	}
	return table.Flush()
}
