package throng

import (
	"errors"

	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/program"
)

// Explain says why an agent does what it does. Called between [Engine.Perceive] and [Engine.Think] it
// gives exactly that tick's decision. At other times it gives what Think would decide if it were the
// agent's turn now.
//
// It changes no result, and the engine keeps nothing for it until it is first called. The game's own
// conditions and numbers are called again, some more than once; what they write to the engine is dropped.
func (e *Engine) Explain(a Actor) (*Explanation, error) {
	if e.progress == busy {
		return nil, errors.New("throng: Explain cannot be called from a callback")
	}
	agent, ok := explain.Open(e.sim, a)
	if !ok {
		return nil, ErrNoActor
	}
	progress, deferred, stimuli := e.progress, len(e.deferred), len(e.stimuli)
	e.progress = busy
	defer func() { e.progress, e.deferred, e.stimuli = progress, e.deferred[:deferred], e.stimuli[:stimuli] }()

	x := &Explanation{Tick: e.Tick(), Actor: a, Name: e.sim.Names.Label(a), Archetype: e.Archetype(a), Team: e.Team(a),
		At: e.Position(a), Rule: "the actor has no brain"}
	agent.Facts(func(kind, name, value string, at *Point) { x.Facts = append(x.Facts, Fact{kind, name, value, at}) })
	if agent.Brain == nil {
		return x, nil
	}
	decision := agent.Decide(progress == perceived)
	if x.Rule = decision.Rule; decision.Winner != nil {
		x.Winner = decision.Winner.Def.Name
	}
	for n := range decision.Trials {
		x.Candidates = append(x.Candidates, e.candidate(agent, &decision.Trials[n]))
	}
	if running := agent.Running; running != nil {
		x.Running, x.Since = running.Def.Name, agent.Row.Word(program.Started)
		x.Task, x.Path = new(e.taskNode(agent, running.Root, "")), agent.Path()
	}
	if progress == between {
		x.Abort = agent.Abort()
	}
	agent.Senses(func(goal string, center Point, radius, facing, angle float32) {
		x.Senses = append(x.Senses, Sense{goal, center, radius, facing, angle})
	})
	return x, nil
}

func (e *Engine) candidate(agent *explain.Agent, t *explain.Trial) Candidate {
	c := Candidate{Behavior: t.Def.Name, Groups: explain.Groups(t.Entry), Priority: t.Def.InterruptPriority, Refusal: t.Refusal,
		Conditions: termsOf(t.Tests), Cooldown: t.Cooling, DisabledBy: agent.DisabledBy(t.Entry), InjectedBy: agent.InjectedBy(t.Entry)}
	if t.HasGoal && t.Goal.Actor() != 0 {
		c.Goal = e.sim.Names.Label(t.Goal.Actor())
	} else if t.HasGoal {
		c.Goal = explain.Place(t.Goal.At())
	}
	if t.Points.Text != "" {
		if c.Score = new(termOf(t.Points)); t.Entry == agent.Running {
			c.Inertia = t.Def.ScoreInertia
		}
	}
	return c
}

func termOf(r explain.Reading) Term { return Term{r.Text, r.Value, r.Shown, termsOf(r.Parts)} }

func termsOf(readings []explain.Reading) (terms []Term) {
	for _, r := range readings {
		terms = append(terms, termOf(r))
	}
	return terms
}
