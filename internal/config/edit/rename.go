package edit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/source"
)

// deadTag is the default of the setting of that name.
const deadTag = "State.Dead"

// renaming is one name that changes, everywhere that it means the same thing.
type renaming struct {
	tree          *Value
	ref, from, to string
	// owner is the machine, domain or graph that has the name, if it holds only there.
	owner Path
}

func (op *Op) rename(tree *Value) (intent, error) {
	r := renaming{tree: tree, ref: sameNames(op.Ref), from: op.From, to: op.Name}
	if op.Name == "" {
		return intent{}, errors.New("a name cannot be empty")
	}
	if len(op.Path) > 0 {
		path := op.Path
		if subject := tree.At(path); subject != nil && subject.form < listForm {
			path = path.parent()
		}
		subject := tree.At(path)
		if subject == nil || subject.kind == nil || subject.kind.Field("name") == nil {
			return intent{}, fmt.Errorf("there is nothing with a name at %s", op.Path)
		}
		r.ref, r.from, r.owner = subject.declares(), subject.Get("name").Text(), path[:max(len(path)-2, 0)]
		if r.ref == "var" {
			r.from = strings.TrimPrefix(strings.TrimPrefix(r.from, "vars."), "team.")
		}
		// Of two records with one name, the uses stay with the other.
		if r.ref == "" || r.from == "" || hasTwin(tree, path) {
			in, err := (&Op{Path: path.Field("name")}).set(tree, []byte(quoted(op.Name)))
			in.path = op.Path
			return in, err
		}
	}
	in, err := r.intent()
	in.path = op.Path
	in.also = slices.DeleteFunc(in.also, func(p Path) bool { return len(op.Path) > 0 && p.hasPrefix(op.Path) && len(p) <= len(op.Path)+1 })
	return in, err
}

func hasTwin(tree *Value, path Path) bool {
	subject := tree.At(path)
	return subject.typeName == "" && slices.ContainsFunc(tree.At(path.parent()).Items(), func(other *Value) bool {
		return other != subject && Equal(other.Get("name"), subject.Get("name"))
	})
}

func (r renaming) intent() (intent, error) {
	if r.from == r.to {
		return intent{tree: r.tree}, nil
	}
	var taken bool
	tree, changed := renamed(r.tree, func(m mention) string {
		if m.ref != r.ref || !r.reaches(m) {
			return m.name
		}
		if name := r.newName(m.name); name != m.name {
			return name
		}
		taken = taken || m.name == r.to && (m.declares || slices.Contains(openRefs, m.ref))
		return m.name
	})
	switch {
	case taken || r.ref == "state" && r.to == "Any":
		return intent{}, fmt.Errorf("the name %s is taken", source.Quote(r.to))
	case len(changed) == 0:
		return intent{}, fmt.Errorf("there is no %s %s", r.ref, source.Quote(r.from))
	case r.losesUse(tree, changed):
		return intent{}, fmt.Errorf("the name %s would mean something else where this one is used; choose a plain word", source.Quote(r.to))
	}
	setting := Path{{Name: "global_ai_settings"}, {Name: "deadTag"}}
	if dead := r.newName(deadTag); r.ref == "tag" && dead != deadTag && tree.At(setting) == nil {
		in, err := (&Op{Path: setting}).set(tree, []byte(quoted(dead)))
		return intent{tree: in.tree, also: append(changed, setting), complete: true}, err
	}
	return intent{tree: tree, also: changed, complete: true}, nil
}

// newName takes the tags below a tag along with it.
func (r renaming) newName(name string) string {
	if rest, ok := strings.CutPrefix(name, r.from); ok && (rest == "" || r.ref == "tag" && rest[0] == '.') {
		return r.to + rest
	}
	return name
}

// reaches reports whether a mention is one of the owner's, for a name that has one.
func (r renaming) reaches(m mention) bool {
	switch holder := r.tree.At(m.path.parent()); {
	case r.ref == "state" && m.path[0].Name == "tests":
		return !r.hasOtherState(m.name)
	case r.ref == "state":
		machine := m.path
		for len(machine) > 0 && r.tree.At(machine).typeName != "StateMachine" {
			machine = machine.parent()
		}
		// A machine that is an alias has the same text as its anchor.
		return r.tree.At(machine).node.Written() == r.tree.At(r.owner).node.Written()
	case r.ref == "step" && holder.typeName == "Plan":
		domain := r.tree.At(r.owner)
		return slices.Contains([]string{domain.Get("name").Text(), domain.Get("id").Text()}, holder.Get("domain").Text())
	case r.ref == "step" || r.ref == "waypoint":
		return m.path.hasPrefix(r.owner)
	}
	return true
}

// hasOtherState reports whether another machine has a state of a name, which a test may then mean.
func (r renaming) hasOtherState(name string) bool {
	for path, v := range r.tree.All() {
		if v.declares() == "state" && v.Get("name").Text() == name && !slices.Equal(path[:len(path)-2], r.owner) {
			return true
		}
	}
	return false
}

// losesUse reports whether a value that had the old name does not read as having the new, as team.alive is no variable.
func (r renaming) losesUse(tree *Value, changed []Path) bool {
	named := map[string]bool{}
	renamed(tree, func(m mention) string {
		if m.ref == r.ref && (m.name == r.to || r.ref == "tag" && strings.HasPrefix(m.name, r.to+".")) {
			named[m.path.Pointer()] = true
		}
		return m.name
	})
	return slices.ContainsFunc(changed, func(path Path) bool { return !named[path.Pointer()] })
}
