package snapshot

import (
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// A behavior that has changed is aborted under its old config where that is at hand. Versions 1 and 2 have only its
// fingerprint, so its endings are taken from today's tree.

// readyToAbort gives the rows a state in which today's behavior can be aborted. If the saved nodes fit its tree in
// every row, those are running. Otherwise only the nodes are that run whenever the behavior does.
func (m *nodeMover) readyToAbort() error {
	m.exact = false
	fits := m.from.sameTree(m.to) && m.formsTree()
	if fits {
		if err := m.moveRunning(); err != nil {
			return err
		}
	}
	if !fits || !m.passesAudit() {
		m.clearSlots()
		m.runTrunk()
	}
	for _, n := range m.rows {
		r := m.row(n)
		// The saved state may be of another action, and the game must not be handed that.
		dropActions(r, m.entry, func(string) bool { return true })
		if t := m.entry.GoalType; t == nil || !r.Flag(t.Binding) {
			unbind(r)
		}
		if !m.entry.Claims() {
			r.SetWord(program.Claimed, 0)
		}
		m.loader.pending.aborts = append(m.loader.pending.aborts, r.ID())
	}
	return nil
}

// savedFlags counts, for each row, the nodes that the image has running.
func (m *nodeMover) savedFlags() map[int]int {
	counts := map[int]int{}
	for key := range m.data {
		if key.storage == flags && strings.HasPrefix(key.name, "node/") {
			for _, n := range m.flagged(m.rows, key.name) {
				counts[n]++
			}
		}
	}
	return counts
}

// formsTree reports whether the saved flags are those of nodes that could be running together.
func (m *nodeMover) formsTree() bool {
	unexplained := m.savedFlags()
	// leading holds, by place, the rows in which a child of the node is running.
	leading := make([][]int, len(m.from))
	for place, node := range slices.Backward(m.entry.Nodes) {
		running := m.running(place)
		slices.Sort(leading[place])
		led := slices.Compact(leading[place])
		if len(m.flagged(led, m.from[place].flag)) < len(led) || lastsByChild(node.Node) && len(running) > len(led) {
			return false
		}
		if node.Parent != program.None {
			leading[node.Parent] = append(leading[node.Parent], running...)
		}
		for _, n := range running {
			unexplained[n]--
		}
	}
	return !slices.ContainsFunc(m.rows, func(n int) bool { return unexplained[n] != 0 })
}

// lastsByChild reports whether a node runs just as long as some child of it does.
func lastsByChild(n *task.Node) bool { return kinds.Of(reflect.TypeOf(n.Def)).Timing == kinds.Instant }

// passesAudit checks the state that has been moved. A node that waits for the host has a ticket.
func (m *nodeMover) passesAudit() bool {
	for place, node := range m.to {
		for _, s := range node.slots {
			missing := func(n int) bool { return m.row(n).Word(idOf(&m.W.Program.Columns.Words, s)) == 0 }
			if s.family == "ticket" && slices.ContainsFunc(m.running(place), missing) {
				return false
			}
		}
	}
	var audit task.Audit
	audit.Include(m.entry.Root, m.entry.Machines, m.entry.Planners)
	return !slices.ContainsFunc(m.rows, func(n int) bool {
		b, i := m.row(n).Batch()
		audit.Start(b)
		return !audit.Tree(m.entry.Root, batch.One(i))
	})
}

// runTrunk sets the nodes running from the root down to the first that has a choice of children, or needs its slots.
func (m *nodeMover) runTrunk() {
	counts := m.savedFlags()
	begun := slices.DeleteFunc(slices.Clone(m.rows), func(n int) bool { return counts[n] == 0 })
	for n := m.entry.Root; n.Flag != program.None && lastsByChild(n); {
		if scope, binds := n.Def.(defs.WithLocalVar); binds && len(scope.Bindings) > 0 {
			return
		}
		m.setFlag(n.Flag, begun)
		lasting := slices.DeleteFunc(slices.Clone(n.Children), func(child *task.Node) bool { return child.Flag == program.None })
		if len(lasting) != 1 {
			return
		}
		n = lasting[0]
	}
}
