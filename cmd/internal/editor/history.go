package editor

import (
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/edit"
)

// maxHistoryBytes bounds the files that the steps hold. The oldest steps go first.
const maxHistoryBytes = 256 << 20

// history is the steps that can be undone, and the undoings that can be.
type history struct{ past, future []step }

type step struct {
	diff  edit.Diff
	label string
	// before and after are the paths of its subject.
	before, after edit.Path
}

func (s step) reversed() step {
	return step{diff: s.diff.Reversed(), label: s.label, before: s.after, after: s.before}
}

func (h *history) add(s step) {
	h.past, h.future = append(h.past, s), nil
	size := 0
	for i, s := range slices.Backward(h.past) {
		if size += s.diff.Size(); size > maxHistoryBytes {
			h.past = slices.Delete(h.past, 0, i)
			break
		}
	}
}

// forget drops the steps that would take back a change made elsewhere, and those that lie beyond them.
func (h *history) forget(outside edit.Diff) {
	for _, steps := range []*[]step{&h.past, &h.future} {
		for i, s := range slices.Backward(*steps) {
			if s.diff.Overlaps(outside) {
				*steps = slices.Delete(*steps, 0, i+1)
				break
			}
		}
	}
}

func lastLabel(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].label
}

// labelOf names an edit that has ops by its first, unless it has a label.
func labelOf(r editRequest) string {
	if r.Label != "" {
		return r.Label
	}
	op := r.Ops[0]
	switch op.Op {
	case "text":
		return "Edit " + op.File
	case "wrap":
		return "Wrap in " + op.Kind
	case "kind":
		return "Change to " + op.Kind
	case "rename":
		return "Rename to " + op.Name
	case "share":
		return "Share as " + op.Name
	}
	label := strings.ToUpper(op.Op[:1]) + op.Op[1:]
	if name := op.Path[len(op.Path)-1].Name; name != "" {
		label += " " + name
	}
	return label
}
