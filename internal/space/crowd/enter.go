package crowd

import "github.com/throng/throng/internal/base/batch"

// CopyBodies copies the bodies of a part to their slots.
func (c *Crowd) CopyBodies(part int) {
	p, slots := &c.Parts[part], &c.slots[part]
	warm(p, slots)
	var list batch.List
	ref := uint32(part) << 8
	if p.Mass > 0 {
		ref |= weighed
	}
	c.enter(p, p.Walking, slots, ref|walks, p.StepX, p.StepY)
	for _, i := range batch.AnyBits(p.Walking, p.Target, ^uint32(0)).Rows(&list) {
		c.bodies[slots[i]].ref |= hunts
	}
	resting := p.resting()
	for _, i := range resting.Rows(&list) {
		b := &c.bodies[slots[i]]
		b.course, b.ref, b.temper = vec{}, b.ref|fixed, b.temper|temper(p.Steering[i])&^aimBits
	}
	for _, i := range batch.AnyBits(p.Walking.AndNot(resting), p.Steering, ^uint32(0)).Rows(&list) {
		b := &c.bodies[slots[i]]
		t := temper(p.Steering[i])
		b.temper |= t &^ aimBits
		if t&eased != 0 {
			b.course = ease(p.taken(i), b.course, t, c.seconds(p, i))
		}
	}

	standing := p.Bodies.AndNot(p.Walking)
	if p.Solid {
		ref |= solid | fixed
	}
	c.enter(p, standing.AndNot(p.Fixed), slots, ref, &noSteps, &noSteps)
	c.enter(p, standing.And(p.Fixed), slots, ref|fixed, &noSteps, &noSteps)
	for _, i := range standing.And(p.Arrived).Rows(&list) {
		c.bodies[slots[i]].ref |= arrived
	}
	for _, i := range p.Bodies.And(p.Resized).Rows(&list) {
		c.bodies[slots[i]].radius = p.radius(i)
	}
}

// enter writes what all bodies have. It fills each field in place: a copy of a whole body would wait for
// the stores that made it.
func (c *Crowd) enter(p *Part, rows batch.Mask, slots *batch.Words, ref uint32, stepX, stepY *batch.Floats) {
	bodies := c.bodies
	xs, ys, radius := c.xs[:len(bodies)], c.ys[:len(bodies)], bounded(p.Radius)
	x, y, ids, quarries := p.X[:], p.Y[:], p.ID[:], p.Target[:]
	for _, i := range rows.Rows(new(batch.List)) {
		slot, step := slots[i], boundedStep(stepX[i], stepY[i])
		b := &bodies[slot]
		b.course, b.wish, b.temper = step, step.rough(), temper(quarries[i])&quarryBits
		b.radius, b.id, b.ref = radius, ids[i], ref|uint32(i)
		xs[slot], ys[slot] = x[i], y[i]
	}
}

var noSteps batch.Floats
