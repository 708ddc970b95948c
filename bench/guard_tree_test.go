package bench

type treeStatus uint8

const (
	treeFailed treeStatus = iota
	treeSucceeded
	treeRunning
)

// treeNode is a node of a classic behavior tree. Each agent has a tree of its own.
type treeNode interface {
	tick(w *treeWorld) treeStatus
	halt()
}

type treeWorld struct {
	now     uint32
	players guardPlayers
	hits    int
}

// treeSeries starts at its first child on every tick, and goes on while they give the result passes:
// treeSucceeded makes it a sequence, and treeFailed a selector.
type treeSeries struct {
	children []treeNode
	passes   treeStatus
	// running counts from 1, and is 0 if no child is running.
	running uint8
}

func (s *treeSeries) tick(w *treeWorld) treeStatus {
	for n, child := range s.children {
		status := child.tick(w)
		if status == s.passes {
			continue
		}
		if int(s.running) > n+1 {
			s.halt()
		}
		if s.running = 0; status == treeRunning {
			s.running = uint8(n + 1)
		}
		return status
	}
	s.running = 0
	return s.passes
}

func (s *treeSeries) halt() {
	if s.running > 0 {
		s.children[s.running-1].halt()
		s.running = 0
	}
}

// treeLeaf reads and writes the fields of its guard, with no blackboard.
type treeLeaf struct{ *guardBody }

func (*treeLeaf) halt() {}

type (
	woundedLeaf struct{ treeLeaf }
	inSightLeaf struct{ treeLeaf }
	inReachLeaf struct{ treeLeaf }
	fleeLeaf    struct{ treeLeaf }
	attackLeaf  struct{ treeLeaf }
	chaseLeaf   struct{ treeLeaf }
	patrolLeaf  struct{ treeLeaf }
)

func treeCheck(holds bool) treeStatus {
	if holds {
		return treeSucceeded
	}
	return treeFailed
}

func (l *woundedLeaf) tick(*treeWorld) treeStatus { return treeCheck(l.health < guardWounded) }

func (l *inSightLeaf) tick(w *treeWorld) treeStatus {
	_, _, d2 := l.offset(w.players[l.foe%2])
	return treeCheck(d2 <= l.sight2)
}

func (l *inReachLeaf) tick(w *treeWorld) treeStatus {
	_, _, d2 := l.offset(w.players[l.foe%2])
	return treeCheck(d2 <= guardReach2)
}

func (l *fleeLeaf) tick(w *treeWorld) treeStatus {
	l.flee(l.offset(w.players[l.foe%2]))
	return treeRunning
}

func (l *attackLeaf) tick(w *treeWorld) treeStatus {
	if w.now >= l.ready {
		l.ready = w.now + guardRate
		w.hits++
	}
	return treeSucceeded
}

func (l *chaseLeaf) tick(w *treeWorld) treeStatus {
	dx, dy, d2 := l.offset(w.players[l.foe%2])
	l.approach(dx, dy, d2, guardChaseStride)
	return treeRunning
}

func (l *patrolLeaf) tick(*treeWorld) treeStatus {
	dx, dy, d2 := l.waypoint()
	if d2 <= guardTolerance2 {
		l.leg = guardBeat - l.leg
		dx, dy, d2 = l.waypoint()
	}
	l.approach(dx, dy, d2, guardPatrolStride)
	return treeRunning
}

// guardTrees is the workload as pointer trees. They are built in the order in which they are ticked,
// which is the best case for the cache.
func guardTrees(specs []guardSpec) guardRules {
	sequence := func(children ...treeNode) treeNode { return &treeSeries{children: children, passes: treeSucceeded} }
	trees := make([]treeNode, len(specs))
	for i, spec := range specs {
		leaf := treeLeaf{new(newGuardBody(spec))}
		trees[i] = &treeSeries{passes: treeFailed, children: []treeNode{
			sequence(&woundedLeaf{leaf}, &inSightLeaf{leaf}, &fleeLeaf{leaf}),
			sequence(&inReachLeaf{leaf}, &attackLeaf{leaf}),
			sequence(&inSightLeaf{leaf}, &chaseLeaf{leaf}),
			&patrolLeaf{leaf},
		}}
	}
	var w treeWorld
	return func(now uint32, players guardPlayers) int {
		w = treeWorld{now: now, players: players}
		for _, tree := range trees {
			tree.tick(&w)
		}
		return w.hits
	}
}
