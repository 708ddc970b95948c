package crowd

import "github.com/throng/throng/internal/base/batch"

// CopyBodies copies the bodies of a part to their slots. It also works out the velocity that each walker
// is about to try, so that its neighbours can allow for it.
func (c *Crowd) CopyBodies(part int) {
	p, slots := &c.Parts[part], &c.slots[part]
	prefetch(p, slots)
	var list batch.List
	ref := uint32(part) << 8
	if p.Mass > 0 {
		ref |= hasMass
	}

	c.copyRows(p, p.Walking, slots, ref|walks, p.StepX, p.StepY)
	for _, i := range batch.AnyBits(p.Walking, p.Target, ^uint32(0)).Rows(&list) {
		c.bodies[slots[i]].ref |= hasTarget
	}
	resting := p.resting()
	for _, i := range resting.Rows(&list) {
		b := &c.bodies[slots[i]]
		b.velocity, b.ref, b.steering = vec{}, b.ref|fixed, b.steering|steering(p.Steering[i])&^sampleBits
	}
	for _, i := range batch.AnyBits(p.Walking.AndNot(resting), p.Steering, ^uint32(0)).Rows(&list) {
		b := &c.bodies[slots[i]]
		st := steering(p.Steering[i])
		b.steering |= st &^ sampleBits
		if st&smoothed != 0 {
			b.velocity = smooth(p.moved(i), b.velocity, st, c.stepSeconds(p, i))
		}
	}

	standing := p.Bodies.AndNot(p.Walking)
	if p.Solid {
		ref |= solid | fixed
	}
	c.copyRows(p, standing.AndNot(p.Fixed), slots, ref, &noSteps, &noSteps)
	c.copyRows(p, standing.And(p.Fixed), slots, ref|fixed, &noSteps, &noSteps)
	for _, i := range standing.And(p.Arrived).Rows(&list) {
		c.bodies[slots[i]].ref |= arrived
	}

	for _, i := range p.Bodies.And(p.Resized).Rows(&list) {
		c.bodies[slots[i]].radius = p.radius(i)
	}
}

// copyRows writes the fields that all bodies have. It fills each field in place, because a copy of a whole
// body would wait for the stores that built it.
func (c *Crowd) copyRows(p *Part, rows batch.Mask, slots *batch.Words, ref uint32, stepX, stepY *batch.Floats) {
	bodies := c.bodies
	xs, ys, radius := c.xs[:len(bodies)], c.ys[:len(bodies)], clampRadius(p.Radius)
	x, y, ids, targets := p.X[:], p.Y[:], p.ID[:], p.Target[:]
	for _, i := range rows.Rows(new(batch.List)) {
		slot, step := slots[i], clampStep(stepX[i], stepY[i])
		b := &bodies[slot]
		b.velocity, b.step, b.steering = step, step.pack(), steering(targets[i])&targetBits
		b.radius, b.id, b.ref = radius, ids[i], ref|uint32(i)
		xs[slot], ys[slot] = x[i], y[i]
	}
}

var noSteps batch.Floats
