package bench

import "testing"

// BenchmarkSnapshot has the targets for saving and restoring skirmish, each as a number of steps. It
// also times a reload that changes one behavior, and a step while recording.
func BenchmarkSnapshot(b *testing.B) {
	runOnce(b, func() {
		config := workload(b, "skirmish", *headcount)
		edited := workload(b, "skirmish", *headcount)
		edited.Behaviors[0].BehaviorTags = append(edited.Behaviors[0].BehaviorTags, "Edited")
		e, other := sceneEngine(b, config, oneWorker), sceneEngine(b, config, oneWorker)
		step := warmed(stepping("step", e))
		var data []byte
		save := &contender{name: "save", agents: e.Len(), step: func() {
			var err error
			data, err = e.Save(data[:0])
			failOn(b, err)
		}}
		restore := &contender{name: "restore", agents: e.Len(), step: func() { failOn(b, other.Restore(data)) }}
		takeTurns(b, 8*turnTicks, step, save, restore)
		wantAtMost(b, "save/step", save.over(step), 5)
		wantAtMost(b, "restore/step", restore.over(step), 5)
		b.ReportMetric(float64(len(data))/float64(e.Len()), "saved-B/agent")

		reload := &contender{name: "reload", agents: e.Len(), step: func() {
			config, edited = edited, config
			failOn(b, other.Reload(config))
		}}
		takeTurns(b, 2*turnTicks, step, reload)
		b.ReportMetric(reload.over(step), "reload/step")

		failOn(b, other.Reload(config))
		failOn(b, other.Restore(data))
		other.Record(256 << 20)
		recorded := stepping("recorded", other)
		takeTurns(b, 12*turnTicks, step, recorded)
		b.ReportMetric(recorded.over(step), "recorded/step")
	})
}
