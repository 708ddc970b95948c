package debug

import (
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/task"
)

// Bookmark names a task node so that it can be found again after its behavior has been edited.
type Bookmark struct {
	Behavior string `json:"behavior"`
	Node     int    `json:"node"`
	// Text is the node in words, and Unique is set if no other node of the behavior has it.
	Text   string `json:"text"`
	Unique bool   `json:"unique"`
	// Around has the digests of the nodes about it, in the order of the tree. Its own is at the index At.
	Around []digest `json:"around"`
	At     int      `json:"at"`
}

// ID is the node in the config that the bookmark was made in.
func (b Bookmark) ID() NodeID { return NodeID{Behavior: b.Behavior, Index: b.Node} }

// digest holds checksums of a node's text, of its whole branch, and of its parent's branch.
type digest [3]uint32

// bookmarkReach is how many nodes a bookmark keeps on either side of its own.
const bookmarkReach = 100

// Bookmark marks a node, or gives false if there is none such.
func (v View) Bookmark(id NodeID) (Bookmark, bool) {
	behavior := v.running().Compiler.Behavior(id.Behavior)
	if behavior == nil || id.Index < 0 || id.Index >= len(behavior.Nodes) {
		return Bookmark{}, false
	}
	all, first := digestsOf(behavior), max(id.Index-bookmarkReach, 0)
	return Bookmark{Behavior: id.Behavior, Node: id.Index, Text: nodeText(behavior, behavior.Nodes[id.Index].Node),
		Unique: len(withText(all, all[id.Index])) == 1, Around: all[first:min(id.Index+bookmarkReach+1, len(all))], At: id.Index - first}, true
}

// Find looks for the node of a bookmark in the running config. It gives false if the node is gone or has changed, and
// if it cannot be told from another.
func (v View) Find(b Bookmark) (NodeID, bool) {
	behavior := v.running().Compiler.Behavior(b.Behavior)
	if behavior == nil || b.At < 0 || b.At >= len(b.Around) {
		return NodeID{}, false
	}
	all, own := digestsOf(behavior), b.Around[b.At]
	first, candidates := b.Node-b.At, withText(all, own)
	switch {
	case first >= 0 && first <= len(all)-len(b.Around) && slices.Equal(all[first:first+len(b.Around)], b.Around):
		return b.ID(), true
	case b.Unique && len(candidates) == 1:
		return NodeID{Behavior: b.Behavior, Index: candidates[0]}, true
	}
	// The node is where the best alignment of the old nodes with the new puts it, if all the best agree.
	before, after := alignments(b.Around[:b.At], all), alignments(reversed(b.Around[b.At+1:]), reversed(all))
	best, found := 0, -1
	for n := range before {
		best = max(best, before[n]+after[len(all)-n])
	}
	for _, n := range candidates {
		if score := before[n] + likeness(own, all[n]) + after[len(all)-n-1]; score > best {
			best, found = score, n
		} else if score == best {
			found = -1
		}
	}
	return NodeID{Behavior: b.Behavior, Index: found}, found >= 0
}

func digestsOf(behavior *brain.Behavior) []digest {
	all := make([]digest, len(behavior.Nodes))
	var sum func(n *task.Node) uint32
	sum = func(n *task.Node) uint32 {
		text := []byte(nodeText(behavior, n))
		own := crc32.ChecksumIEEE(text)
		for _, child := range n.Children {
			text = strconv.AppendUint(append(text, ' '), uint64(sum(child)), 16)
		}
		branch := crc32.ChecksumIEEE(text)
		for _, child := range n.Children {
			all[child.ID.Index][2] = branch
		}
		all[n.ID.Index] = digest{own, branch}
		return branch
	}
	sum(behavior.Root)
	return all
}

// withText lists the nodes that have the text of one.
func withText(all []digest, like digest) (indexes []int) {
	for n, d := range all {
		if d[0] == like[0] {
			indexes = append(indexes, n)
		}
	}
	return indexes
}

// likeness counts the checksums that two nodes share before the first that differs.
func likeness(a, b digest) (shared int) {
	for shared < len(a) && a[shared] == b[shared] {
		shared++
	}
	return shared
}

// alignments gives, for each n, the most likeness that the old nodes can have with the first n new ones, paired in order.
func alignments(old, now []digest) []int {
	best := make([]int, len(now)+1)
	for _, was := range old {
		diagonal := 0
		for n, is := range now {
			best[n+1], diagonal = max(best[n+1], best[n], diagonal+likeness(was, is)), best[n+1]
		}
	}
	return best
}

func reversed(digests []digest) []digest {
	digests = slices.Clone(digests)
	slices.Reverse(digests)
	return digests
}
