// Package trees turns the behavior trees of other editors into a config: those of behavior3, and the nested
// JSON of behavior3lua.
package trees

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// Import converts a file. differences lists what the config does not carry over exactly, each at its node.
// A fault in the file gives defs.Faults.
func Import(file string, data []byte) (config string, differences defs.Faults, err error) {
	im := &importer{leaves: map[string]*leaf{}, texts: map[string]int{}}
	root, ok := syntax.ParseJSON(file, data, &im.faults)
	if wrapped := root.Get("data"); wrapped.Get("trees") != nil || wrapped.Get("nodes") != nil {
		root = wrapped
	}
	switch {
	case !ok:
	case root.Get("trees") != nil || root.Get("nodes") != nil:
		im.behavior3(root)
	case root.Get("root").Get("name") != nil:
		im.behavior3lua(root)
	default:
		im.faults.Add(source.Pos{File: file, Line: 1, Column: 1}, "this is not a behavior3 tree or project, which has "+
			"nodes or trees, nor a behavior3lua tree, which has a root with a name")
	}
	if im.faults.Len() > 0 {
		return "", nil, defs.Faults(source.Sorted[defs.Fault](&im.faults))
	}
	slices.SortStableFunc(im.differences, func(a, b difference) int { return cmp.Or(a.at.Line-b.at.Line, a.at.Column-b.at.Column) })
	for _, d := range im.differences {
		differences = append(differences, defs.Fault{File: file, Line: d.at.Line, Column: d.at.Column, Message: d.where + ": " + d.what})
	}
	config, err = im.write(file)
	return config, differences, err
}

// importer gathers the parts of one config.
type importer struct {
	faults      source.Faults
	differences []difference
	// Each of the tops is an archetype with a behavior and an actor. The shared are shared tasks.
	tops, shared []named
	leaves       map[string]*leaf
	leafOrder    []*leaf
	// texts numbers the texts that Go nodes are given, from 1.
	texts     map[string]int
	textOrder []string
	variables []string

	records, nodeNames, variableNames namer
}

type named struct {
	// title is the name as the file has it.
	name, title, description string
	task                     *task
}

// difference is something that is not carried over exactly.
type difference struct {
	at          source.Pos
	where, what string
}

// node is a node of either format.
type node struct {
	at                    source.Pos
	id, name, tree, label string
	properties            []syntax.Entry
	// used marks the properties that have been carried over.
	used     map[string]bool
	children []*node
}

func (n *node) String() string {
	return fmt.Sprintf("%s (node %s of %s)", source.Quote(n.name), source.Quote(n.id), source.Quote(n.tree))
}

func (im *importer) differs(n *node, format string, args ...any) {
	im.differences = append(im.differences, difference{n.at, n.String(), fmt.Sprintf(format, args...)})
}

func (im *importer) treeDiffers(at source.Pos, tree, format string, args ...any) {
	im.differences = append(im.differences, difference{at, "the tree " + source.Quote(tree), fmt.Sprintf(format, args...)})
}

// textOf is "" for anything but a scalar.
func textOf(n *syntax.Node) string {
	if n == nil {
		return ""
	}
	return n.Text
}

// itemsOf is the items of a list, and none for null, an empty mapping, or a key that is absent.
func (im *importer) itemsOf(owner *syntax.Node, key string) []*syntax.Node {
	list := owner.Get(key)
	if list == nil {
		return nil
	}
	if list.Form == syntax.Scalar || len(list.Entries) > 0 {
		im.faults.Add(list.Pos, "%s must be a list, not %v", key, list.Form)
	}
	return list.Items
}

// entriesOf is itemsOf for a mapping.
func (im *importer) entriesOf(owner *syntax.Node, key string) []syntax.Entry {
	mapping := owner.Get(key)
	if mapping == nil {
		return nil
	}
	if mapping.Form == syntax.Scalar || len(mapping.Items) > 0 {
		im.faults.Add(mapping.Pos, "%s must be a mapping, not %v", key, mapping.Form)
	}
	return mapping.Entries
}
