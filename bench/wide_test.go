package bench

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// wideRecords is how many archetypes a wide config has, each with one actor, and how many records of another table.
const wideRecords = 1000

// numbered joins a text once for each record, with its number in place of @.
func numbered(text string) string {
	items := make([]string, wideRecords)
	for n := range items {
		items[n] = strings.ReplaceAll(text, "@", fmt.Sprint(n))
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// BenchmarkWideConfig reports the live heap of worlds in which every archetype meets every record of another table, or
// one of its own. It fails above a limit, which is about a quarter more than each takes.
func BenchmarkWideConfig(b *testing.B) {
	stats := "stat_definition: " + numbered("{name: S@, defaultValue: 1}") + "\n"
	behaviors := "ai_behavior: " + numbered("{name: B@, cooldown: 1, task: [{SetVar: {varKey: V@, value: 1}}, {Wait: 1}]}") + "\n"
	for _, c := range []struct {
		name, tables, archetype string
		limitMB                 float64
	}{
		{"stats", stats, "", 165},
		{"statuses", "status: " + numbered("{name: U@, grantedTags: [T@]}") + "\n", ", statuses: [U@]", 35},
		{"tags", "", ", tags: [T@]", 21},
		{"variables", "", ", vars: [{name: V@, default: 1}]", 28},
		{"behaviors", behaviors, ", behaviors: [B@]", 53},
	} {
		b.Run(c.name, func(b *testing.B) {
			text := c.tables + "ai_archetype: " + numbered("{name: A@"+c.archetype+"}") + "\nscene: {actors: " + numbered("{archetype: A@}") + "}"
			config, err := defs.Parse("wide.yaml", []byte(text))
			if err != nil {
				b.Fatal(err)
			}
			var heap runtime.MemStats
			for b.Loop() {
				engine, err := scene.New(config, throng.Options{Workers: 1})
				if err != nil {
					b.Fatal(err)
				}
				engine.Step()
				runtime.GC()
				runtime.ReadMemStats(&heap)
				engine.Close()
			}
			megabytes := float64(heap.HeapAlloc) / (1 << 20)
			b.ReportMetric(megabytes, "heap-MB")
			if megabytes > c.limitMB {
				b.Errorf("it takes %.0f MB, and the limit is %.0f", megabytes, c.limitMB)
			}
		})
	}
}
