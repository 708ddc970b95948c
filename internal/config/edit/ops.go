package edit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/throng/throng/internal/config/source"
)

// Op is one edit. Values are JSON, in any form that a config takes.
type Op struct {
	// Op is set, delete, insert, move, wrap, unwrap, kind, share, rename or text.
	Op   string `json:"op"`
	Path Path   `json:"path"`
	// Value is what is set or inserted. A new record goes to File, if that is given, and Text replaces all of File.
	Value json.RawMessage `json:"value"`
	File  string          `json:"file"`
	Text  string          `json:"text"`
	// To is where a value moves, in the tree as it is before the move.
	To Path `json:"to"`
	// Kind is what a node becomes or is wrapped in. A wrapper has Fields, and holds the node in Field.
	Kind   string          `json:"kind"`
	Fields json.RawMessage `json:"fields"`
	Field  string          `json:"field"`
	// Drop lets a change of kind lose children.
	Drop bool `json:"drop"`
	// Name is that of a new shared task, or the new name of what is at Path, or of the Ref that is called From.
	Name string `json:"name"`
	Ref  string `json:"ref"`
	From string `json:"from"`
	// Shared changes the anchor that a value comes from, and so all of its uses.
	Shared bool `json:"shared"`
}

// intent is what an op asks for.
type intent struct {
	tree *Value
	// path is where the op's subject will be, and also the other values that it changes.
	path Path
	also []Path
	// moved is a value that changes its place.
	moved *Value
	// discards is set if the comments in a value that goes are to go with it.
	discards bool
	// complete is set if the tree has the change in every use of an anchor.
	complete bool
}

func (op *Op) intent(tree *Value) (intent, error) {
	if op.Op == "rename" {
		return op.rename(tree)
	}
	if len(op.Path) == 0 {
		return intent{}, fmt.Errorf("%s needs a path", source.Quote(op.Op))
	}
	switch op.Op {
	case "set":
		return op.set(tree, op.Value)
	case "insert":
		return op.insert(tree)
	}
	subject := tree.At(op.Path)
	if subject == nil && op.Op != "delete" && op.Op != "kind" {
		return intent{}, fmt.Errorf("there is nothing at %s", op.Path)
	}
	switch op.Op {
	case "delete":
		return op.set(tree, nil)
	case "move":
		return op.move(tree, subject)
	case "wrap":
		return op.replace(tree, op.wrap)
	case "unwrap":
		return op.unwrap(tree, subject)
	case "kind":
		return op.replace(tree, op.changeKind)
	case "share":
		return op.share(tree, subject)
	}
	return intent{}, fmt.Errorf("there is no operation %s", source.Quote(op.Op))
}

// rewrite gives the value that takes the place of another. Either may be nil.
type rewrite func(old *Value, s slot) (*Value, error)

func (op *Op) replace(tree *Value, change rewrite) (intent, error) {
	tree, err := update(tree, slot{}, op.Path, change)
	return intent{tree: tree, path: op.Path}, err
}

func (op *Op) set(tree *Value, data []byte) (intent, error) {
	isOmitted := slices.Contains([]string{"", "null", `""`}, string(data))
	if isOmitted && op.Path.last().Name != "" && tree.At(op.Path) == nil {
		return intent{tree: tree, path: op.Path}, nil
	}
	in, err := op.replace(tree, func(old *Value, s slot) (*Value, error) {
		if s.typ == nil && old == nil {
			return nil, fmt.Errorf("there is no field %s", op.Path)
		}
		fresh, err := valueOf(s, data)
		return reconciled(old, fresh), err
	})
	in.discards = true
	return in, err
}

func (op *Op) insert(tree *Value) (intent, error) {
	return inserted(tree, op.Path, func(_ *Value, s slot) (*Value, error) { return valueOf(s, op.Value) })
}

// inserted puts an item before the one at a path.
func inserted(tree *Value, path Path, item rewrite) (in intent, err error) {
	at := path.last()
	in.tree, err = update(tree, slot{}, path.parent(), func(list *Value, s slot) (*Value, error) {
		list = cmp.Or(list, emptyValue(s))
		if list == nil || list.form != listForm || at.Name != "" {
			return nil, fmt.Errorf("%s is not a place in a list", path)
		}
		if at.Index == -1 {
			at.Index = len(list.items)
		}
		if at.Index < 0 || at.Index > len(list.items) {
			return nil, fmt.Errorf("%s is beyond the end of its list", path)
		}
		v, err := item(nil, list.slotAt(at))
		if v == nil {
			return nil, cmp.Or(err, errors.New("an item of a list cannot be empty"))
		}
		return list.withItems(slices.Insert(slices.Clone(list.items), at.Index, v)), nil
	})
	in.path = path.parent().Item(at.Index)
	return in, err
}

func (op *Op) move(tree, subject *Value) (in intent, err error) {
	from, to := slices.Clone(op.Path), op.To
	switch {
	case len(to) == 0:
		return in, errors.New("a move needs a place to go to")
	case slices.Equal(from, to):
		return intent{tree: tree, path: from}, nil
	case to.hasPrefix(from):
		return in, errors.New("a value cannot move into itself")
	}
	fit := func(_ *Value, s slot) (*Value, error) { return fitted(subject, s) }
	if to.last().Name == "" {
		if in, err = inserted(tree, to, fit); err == nil && from.hasPrefix(to.parent()) && len(from) >= len(to) && from[len(to)-1].Index >= in.path.last().Index {
			from[len(to)-1].Index++
		}
	} else {
		in.path = slices.Clone(to)
		in.tree, err = update(tree, slot{}, to, fit)
	}
	in.moved = subject
	if err != nil || to.last().Name != "" && from.hasPrefix(to) {
		return in, err
	}
	if n := len(from) - 1; from[n].Name == "" && len(in.path) > n && in.path.hasPrefix(from[:n]) && in.path[n].Index > from[n].Index {
		in.path[n].Index--
	}
	in.tree, err = update(in.tree, slot{}, from, func(*Value, slot) (*Value, error) { return nil, nil })
	return in, err
}
