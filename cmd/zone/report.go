package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/throng/throng/internal/base/fmath"
)

// report covers the zones that this process has run.
type report struct {
	Layout   string `json:"layout"`
	Ticks    int    `json:"ticks"`
	Agents   int    `json:"agents"`
	Handoffs uint64 `json:"handoffs"`
	// Hash digests those of the zones.
	Hash string `json:"hash"`
	// A step includes the exchange, and waiting for the neighbours.
	StepP50  float64      `json:"step_ms_p50"`
	StepP99  float64      `json:"step_ms_p99"`
	StepMean float64      `json:"step_ms_mean"`
	Zones    []zoneReport `json:"zones"`
}

type zoneReport struct {
	Zone     int     `json:"zone"`
	Agents   int     `json:"agents"`
	Ghosts   int     `json:"ghosts"`
	Handoffs uint64  `json:"handoffs"`
	Messages float64 `json:"messages_per_tick"`
	Bytes    float64 `json:"bytes_per_tick"`
	Wait     float64 `json:"wait_ms_mean"`
	Hash     string  `json:"hash"`
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func (f *flags) reportOn(runners []*runner) *report {
	out := &report{Layout: fmt.Sprintf("%dx%d", f.options.Columns, f.options.Rows), Ticks: f.ticks}
	var hash uint64
	var times []time.Duration
	for _, r := range runners {
		stats, own, steps := r.zone.Stats(), r.engine.Hash(), max(r.steps, 1)
		out.Zones = append(out.Zones, zoneReport{r.number, stats.Agents, stats.Ghosts, stats.Handoffs, float64(stats.Messages) / float64(steps),
			float64(stats.Bytes / uint64(steps)), milliseconds(stats.Waited / time.Duration(steps)), fmt.Sprintf("%016x", own)})
		out.Agents, out.Handoffs = out.Agents+stats.Agents, out.Handoffs+stats.Handoffs
		hash, times = fmath.Fold(hash, own), append(times, r.times...)
	}
	out.Hash = fmt.Sprintf("%016x", hash)
	if len(runners) == 1 {
		out.Hash = out.Zones[0].Hash
	}
	if n := len(times); n > 0 {
		slices.Sort(times)
		var total time.Duration
		for _, t := range times {
			total += t
		}
		out.StepP50, out.StepP99, out.StepMean = milliseconds(times[n/2]), milliseconds(times[n*99/100]), milliseconds(total/time.Duration(n))
	}
	return out
}

func (r *report) writeJSON(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

func (r *report) writeTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "zone\tagents\tghosts\thand-offs\tmessages a tick\tbytes a tick\twait ms\thash\t")
	for _, z := range r.Zones {
		fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%.0f\t%.0f\t%.2f\t%s\t\n", z.Zone, z.Agents, z.Ghosts, z.Handoffs, z.Messages, z.Bytes, z.Wait, z.Hash)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "\n%d agents and %d hand-offs after %d ticks, hash %s\nstep: median %.2f ms, mean %.2f ms, 99th percentile %.2f ms\n",
		r.Agents, r.Handoffs, r.Ticks, r.Hash, r.StepP50, r.StepMean, r.StepP99)
	return err
}
