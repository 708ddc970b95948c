package border

import (
	"math"
	"strings"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/sim"
)

func TestEachTileIsInTheAreaOfItsZone(t *testing.T) {
	l := Layout{Columns: 7, Rows: 3, Width: 45, Height: 10}
	for y := range l.Height {
		for x := range l.Width {
			if p := (grid.Point{X: float32(x) + 0.99, Y: float32(y)}); !l.Area(l.At(p)).holds(p) {
				t.Fatalf("%v is given to zone %d, which has %v", p, l.At(p), l.Area(l.At(p)))
			}
		}
	}
}

func TestAPlanMustSuitTheConfig(t *testing.T) {
	const config = `
stat_definition: [{name: Sight, hardMax: 14}, {name: Luck}]
ai_goal_definition: [{name: Foe, validConditions: [{DistanceLessThan: 10}]}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: "RADIUS"}}}}}]`
	for _, c := range []struct {
		radius string
		plan   Plan
		margin float32
		fault  string
	}{
		{"9", cut(2, 2), 10, ""},
		{"self.Sight + 1", cut(2, 1), 15, ""},
		{"clamp(self.Luck, 2, 11)", cut(2, 1), 11, ""},
		{"self.Luck", Plan{Layout: cut(2, 1).Layout, Margin: 12}, 12, ""},
		{"self.Luck", cut(2, 1), 0, `a query of "Eyes" has no known limit`},
		{"12", Plan{Layout: cut(2, 1).Layout, Margin: 11}, 0, `must be at least the 12 of a query of "Eyes"`},
		{"5", Plan{Layout: cut(2, 1).Layout, Margin: 9}, 0, `the 10 of a validator of "Foe"`},
		{"18", cut(3, 1), 0, "must be at least 22 across"},
		{"5", cut(0, 1), 0, "cannot be cut"},
		{"5", cut(65, 1), 0, "cannot be cut"},
		{"5", Plan{Layout: cut(2, 1).Layout, Zone: 2}, 0, "no zone 2"},
		{"5", Plan{Layout: cut(2, 1).Layout, Slack: float32(math.NaN())}, 0, "must be finite"},
	} {
		err := c.plan.Complete(sim.Of(newEngine(t, parse(t, strings.Replace(config, "RADIUS", c.radius, 1)))))
		if c.fault == "" && (err != nil || c.plan.Margin != c.margin) || c.fault != "" && (err == nil || !strings.Contains(err.Error(), c.fault)) {
			t.Errorf("radius %s: the margin is %v and the error %v; want %v and %q", c.radius, c.plan.Margin, err, c.margin, c.fault)
		}
	}
}
