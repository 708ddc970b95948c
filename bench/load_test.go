package bench

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/testing/yamltest"
)

// manyBehaviors is a config with n behaviors of ordinary size, a hundred to an archetype.
func manyBehaviors(n int) []byte {
	var text bytes.Buffer
	text.WriteString("stat_definition: [{name: Health}]\nai_goal_definition: [{name: Enemy}]\n")
	text.WriteString("shared_ai_task: [{name: Rest, task: {Wait: 'random(1, 2)'}}]\nai_archetype:\n")
	for i := range n {
		if i%100 == 0 {
			fmt.Fprintf(&text, "  - name: A%d\n    behaviors:\n", i)
		}
		fmt.Fprintf(&text, "      - B%d\n", i)
	}
	text.WriteString("ai_behavior:\n")
	for i := range n {
		fmt.Fprintf(&text, `  - name: B%[1]d
    requiredGoal: {goalDef: Enemy, selector: Nearest}
    preConditions: [self.Health > %[1]d]
    abortConditions:
    score: 40 - distance(self, target) + vars.Mood%[1]d
    task:
      Sequence:
        - MoveTo: {target: BoundGoalActor, speed: 3}
        - PlayCue: Cue%[1]d
        - RunTask: Rest
`, i)
	}
	return text.Bytes()
}

// BenchmarkLoad reads and checks a config. The time for each behavior should not grow with their number.
// The larger is about as many as the limits let one file of JSON have.
func BenchmarkLoad(b *testing.B) {
	for _, format := range []string{"yaml", "json"} {
		for _, n := range []int{300, 3000} {
			b.Run(fmt.Sprintf("%s/%d", format, n), func(b *testing.B) {
				data := manyBehaviors(n)
				if format == "json" {
					data = yamltest.JSON(b, data)
				}
				b.ReportAllocs()
				for b.Loop() {
					cfg, err := defs.Parse("many."+format, data)
					if err == nil {
						_, err = resolve.Config(cfg, resolve.Host{})
					}
					if err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/behavior")
			})
		}
	}
}
