package editor

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/engine/debug"
)

type scoresRequest struct {
	Actor throng.Actor `json:"actor"`
	// Axis is a stat of self or of the target, or the distance to each behavior's goal.
	Axis struct {
		Stat     string `json:"stat"`
		Of       string `json:"of"`
		Distance bool   `json:"distance"`
	} `json:"axis"`
	From  *float32 `json:"from"`
	To    *float32 `json:"to"`
	Steps int      `json:"steps"`
	// Ops are tried, and not saved.
	Ops []edit.Op `json:"ops"`
}

// plot is an agent's scores along an axis.
type plot struct {
	Tick uint32    `json:"tick"`
	X    []float32 `json:"x"`
	// Now is the agent's place on the axis.
	Now    *float32 `json:"now"`
	Curves []curve  `json:"curves"`
	// Winners are the behaviors that would run after the agent has thought.
	Winners []string `json:"winners"`
	// Rules say why.
	Rules []string `json:"rules"`
}

type curve struct {
	Behavior string     `json:"behavior"`
	Path     edit.Path  `json:"path"`
	Scores   []*float32 `json:"scores"`
	Admitted []bool     `json:"admitted"`
}

const maxPlotSteps = 401

// scores asks the engine for an agent's decision at each point of an axis, in a copy of the world at the tick in view.
func (e *Editor) scores(ctx context.Context, r scoresRequest) (plot, error) {
	steps := cmp.Or(r.Steps, 41)
	if steps < 2 || steps > maxPlotSteps {
		return plot{}, refuse("a plot has from 2 to %d steps", maxPlotSteps)
	}
	world, err := e.copyOfWorld(r.Ops)
	if err != nil {
		return plot{}, refusal{err}
	}
	defer world.close()
	now, err := world.engine.Explain(r.Actor)
	if err != nil {
		return plot{}, refuse("there is no such actor on this tick")
	}
	a, err := axisOf(world.engine, r, now)
	if err != nil {
		return plot{}, err
	}
	from, to := float64(*cmp.Or(r.From, &a.from)), float64(*cmp.Or(r.To, &a.to))
	if from >= to {
		return plot{}, refuse("a plot goes from a lower value to a higher")
	}
	p := plot{Tick: world.engine.Tick(), Now: a.now, Curves: []curve{}, Winners: make([]string, steps), Rules: make([]string, steps)}
	for i := range steps {
		p.X = append(p.X, float32(from+(to-from)*float64(i)/float64(steps-1)))
	}
	for _, c := range now.Candidates {
		index := slices.IndexFunc(debug.Of(world.engine).Config().Behaviors, func(b defs.Behavior) bool { return b.Name == c.Behavior })
		p.Curves = append(p.Curves, curve{c.Behavior, edit.Path{}.Field("ai_behavior").Item(index).Field("score"), make([]*float32, steps), make([]bool, steps)})
	}
	for n, s := range a.sweeps {
		// Going down, a stat that kills at 0 does so last.
		for i := steps - 1; i >= 0 && ctx.Err() == nil; i-- {
			x := new(throng.Explanation)
			if s.set(p.X[i]) {
				x, _ = world.engine.Explain(r.Actor) // no tick has run, so the actor is there
			}
			for k, c := range now.Candidates {
				if n == 0 || c.Goal == s.goal {
					p.Curves[k].take(i, debug.Of(world.engine), x, k)
				}
			}
			if n == 0 {
				p.Winners[i], p.Rules[i] = cmp.Or(x.Winner, x.Running), x.Rule
			}
		}
	}
	return p, ctx.Err()
}

func (c *curve) take(i int, view debug.View, x *throng.Explanation, candidate int) {
	c.Scores[i], c.Admitted[i] = nil, false
	if candidate < len(x.Candidates) {
		c.Admitted[i] = x.Candidates[candidate].Refusal == ""
		if score, ok := view.Score(x.Actor, candidate); ok && math.Abs(float64(score)) <= math.MaxFloat32 {
			c.Scores[i] = &score
		}
	}
}

// copyOfWorld is the world at the tick in view, under the config with some ops made.
func (e *Editor) copyOfWorld(ops []edit.Op) (*run, error) {
	draft, err := e.document().Apply(ops...)
	if err != nil {
		return nil, err
	}
	world, err := newRun(draft.Document, e.setup)
	if err != nil {
		return nil, errors.New("there are no scores while the config has a fault: " + faultsOf(err)[0].Message)
	}
	var snapshot []byte
	e.scene.look(func(_ *run, shown *throng.Engine) { snapshot, err = shown.Save(nil) })
	if err == nil {
		err = world.engine.Restore(snapshot)
	}
	if err != nil {
		world.close()
	}
	return world, err
}
