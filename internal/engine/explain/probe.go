package explain

import "github.com/throng/throng/defs"

// Probe is a condition from outside the config, such as a test's. It is good for one world.
type Probe struct {
	Def  defs.Condition
	term *term
}

// WhyFalse says why a probe is false of the actor, or "" if it holds. It is for the world's AfterInput.
func (a *Agent) WhyFalse(p *Probe) string {
	if p.term == nil {
		p.term = a.condition(p.Def)
	}
	// The tick builds only the indexes that brains search.
	for _, key := range a.builder.Needs.Indexes {
		a.sim.Sense.Index(key)
	}
	a.asRunning()
	readings, broken := a.readUntil([]*term{p.term}, false)
	if !broken {
		return ""
	}
	return decisive(readings)
}
