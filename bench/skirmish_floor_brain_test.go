package bench

import (
	"math"

	"github.com/throng/throng/grid"
)

// conduct is a behavior of skirmish. Their order is that of who may replace whom.
type conduct uint8

const (
	resting conduct = iota // no behavior
	roaming
	chasing
	attacking
	bashing
	fleeing
	enraging
	gettingUp
	conducts
)

var conductNames = [conducts]string{roaming: "Roam", chasing: "Chase", attacking: "Attack", bashing: "Bash", fleeing: "Flee", enraging: "Enrage", gettingUp: "GetUp"}

const (
	fullHealth, enrageHealth, fleeHealth = 100, 60, 30
	calmPower, ragePower                 = 12, 18
	castRange, landingRange              = 1.5, 2.5
)

// Durations, in ticks.
const (
	strikeTicks, strikeCooldown = 6, 30
	bashTicks, bashCooldown     = 9, 180
	roarTicks, enrageCooldown   = 6, 450
	fleeTicks, fleeCooldown     = 91, 150
	stunTicks, rageTicks        = 15, 120
	painTicks, chaseCommitment  = 15, 6
)

// soldier is what a soldier needs only when it is awake, in one cache line.
type soldier struct {
	// way is where a roam ends, and round is the waypoint of a detour.
	way, round grid.Point
	// lostAt is the tick on which a chase ends because its goal is gone.
	lostAt uint32
	// deadline ends a wait, a cast, a flight, a leg of a roam or the commitment to a chase.
	deadline uint32
	// hitAt is the tick on which a Hit arrives, and painEnds that on which its goal is gone.
	hitAt, painEnds                                uint32
	strikeReady, bashReady, enrageReady, fleeReady uint32
	stunEnds, rageEnds                             uint32
	health                                         int8
	// blow is the power of a Strike, and did the behavior, whose effect waits for the commit.
	blow       int8
	doing, did conduct
	phase      uint8
	detour     bool
}

// run takes a soldier through its aborts, Think and Act. due is set if its interval to think is up.
func (a *army) run(row uint32, due bool) {
	s, now := &a.soldiers[row], a.now
	if s.hitAt == now && now > 0 {
		s.painEnds, due = now+painTicks, true
	}
	if now < s.stunEnds {
		return
	}
	if s.rageEnds == now {
		if due = true; s.doing == bashing {
			s.doing = resting
		}
	}
	if s.doing == chasing && s.lostAt == now || s.doing == fleeing && now >= s.deadline {
		s.stop(now)
	}
	if due || s.doing == resting {
		if next, target := a.choose(row, s); next > s.doing {
			s.stop(now)
			a.target[row] = target
			a.begin(row, s, next)
		} else if a.wake[row] > now {
			return
		}
	}
	a.act(row, s)
}

// choose is the best admitted behavior. Scores need no arithmetic, since their ranges do not overlap.
func (a *army) choose(row uint32, s *soldier) (next conduct, target uint32) {
	now := a.now
	switch {
	case s.health <= 0:
		return gettingUp, 0
	case now < s.painEnds && s.health < enrageHealth && now >= s.enrageReady:
		return enraging, 0
	case s.doing > chasing || s.doing == chasing && now < s.deadline:
		return resting, 0
	}
	m := &a.memories[row]
	if m.count == 0 {
		return roaming, 0
	}
	target = m.nearest(a.at[row])
	switch raging := now < s.rageEnds; {
	case s.health < fleeHealth && !raging && now >= s.fleeReady:
		return fleeing, target
	case apart2(a.at[row], a.at[target]) > castRange*castRange:
		return chasing, target
	case raging && now >= s.bashReady:
		return bashing, target
	case now >= s.strikeReady:
		return attacking, target
	}
	return roaming, 0
}

func (a *army) begin(row uint32, s *soldier, next conduct) {
	now := a.now
	a.starts[next]++
	s.doing, s.lostAt, s.detour, a.velocity[row] = next, 0, false, grid.Point{}
	switch next {
	case roaming:
		s.way, s.deadline = a.placeNear(a.at[row]), now
	case chasing:
		s.deadline = now + chaseCommitment
	case attacking:
		s.deadline, s.strikeReady = now+strikeTicks, now+strikeCooldown
		a.casts++
	case bashing:
		s.deadline, s.bashReady = now+bashTicks, now+bashCooldown
		a.casts++
	case fleeing:
		s.deadline = now + fleeTicks
	case enraging:
		s.deadline = now + roarTicks
	case gettingUp:
		s.deadline = now + uint32(math.Ceil(float64(30+float32(60*a.share()))))
	}
}

// stop ends the running behavior, and starts its cooldown.
func (s *soldier) stop(now uint32) {
	switch s.doing {
	case fleeing:
		s.fleeReady = now + fleeCooldown
	case enraging:
		s.enrageReady = now + enrageCooldown
	}
	s.doing = resting
}

// act runs the task, and settles what the soldier needs until it is next awake.
func (a *army) act(row uint32, s *soldier) {
	var done bool
	now, mode, wake := a.now, stances[s.doing], s.deadline
	switch {
	case mode&pursuing != 0 && s.detour:
		a.steer(row, s, s.round, pursuits[mode&retreating>>1].stride())
		done = pursuits[mode&retreating>>1].ends(apart2(a.at[row], a.at[a.target[row]]))
		mode, wake = mode&watchful, now+1
	case s.doing == chasing:
		wake = s.lostAt - uint32(oneIf(s.lostAt == 0))
	case now < s.deadline:
	case s.doing == roaming:
		done = a.roam(row, s)
		wake = s.deadline
	default:
		done, s.did, s.blow = true, s.doing, calmPower
		if now < s.rageEnds {
			s.blow = ragePower
		}
		a.landed = append(a.landed, row)
	}
	if s.rageEnds > now {
		wake = min(wake, s.rageEnds)
	}
	// Only a Hit, which wakes it, or the end of a cooldown can make it interrupt itself to enrage.
	if s.enrageReady > now && s.enrageReady < s.painEnds {
		mode |= watchful
	}
	if a.mode[row], a.wake[row] = mode, wake; done {
		a.finish(row)
	}
}

var stances = [conducts]stance{roaming: watchful, chasing: watchful | pursuing, fleeing: pursuing | retreating}

func (a *army) finish(row uint32) {
	a.soldiers[row].stop(a.now)
	a.mode[row], a.wake[row], a.velocity[row] = 0, a.now+1, grid.Point{}
}

// land commits the effect of a task that has ended.
func (a *army) land(row uint32) {
	s, target, now := &a.soldiers[row], a.target[row], a.now
	if (s.did == attacking || s.did == bashing) && (apart2(a.at[row], a.at[target]) > landingRange*landingRange || !a.ground.Visible(a.at[row], a.at[target])) {
		return
	}
	switch foe := &a.soldiers[target]; s.did {
	case attacking:
		foe.health, foe.hitAt, a.wake[target] = max(foe.health-s.blow, 0), now+1, now+1
		a.side[target] |= uint8(fallen * oneIf(foe.health == 0))
	case bashing:
		foe.stop(now + 1)
		a.mode[target] = stunned
		foe.stunEnds, a.wake[target], a.velocity[target] = now+stunTicks, now+stunTicks, grid.Point{}
	case enraging:
		s.rageEnds = now + rageTicks
	case gettingUp:
		s.health = fullHealth
		a.side[row] &^= fallen
	}
}
