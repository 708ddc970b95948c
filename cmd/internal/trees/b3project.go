package trees

import (
	"cmp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// project is a behavior3 project, or one tree by itself.
type project struct {
	*importer
	trees map[string]*b3tree
	// categories has that of each node, by its own word or by the project's definition of it.
	categories map[*node]string
	custom     map[string]*syntax.Node
}

type b3tree struct {
	named
	at   source.Pos
	root *node
	// converting is set while its nodes are, so that a tree which runs itself is found.
	converting bool
	uses       int
}

func (im *importer) behavior3(file *syntax.Node) {
	p := &project{importer: im, trees: map[string]*b3tree{}, categories: map[*node]string{}, custom: map[string]*syntax.Node{}}
	written := []*syntax.Node{file}
	if file.Get("trees") != nil {
		written = im.itemsOf(file, "trees")
	}
	if len(written) == 0 {
		im.faults.Add(file.Pos, "the project has no trees")
	}
	for _, owner := range slices.Concat(written, []*syntax.Node{file}) {
		for _, definition := range im.itemsOf(owner, "custom_nodes") {
			p.define(definition)
		}
	}
	var trees []*b3tree
	for _, tree := range written {
		trees = append(trees, p.readTree(tree))
	}
	if im.faults.Len() > 0 {
		return
	}
	for _, t := range trees {
		p.convertTree(t, 0)
	}
	for i, t := range trees {
		selected := file.Get("selectedTree") != nil && textOf(written[i].Get("id")) == textOf(file.Get("selectedTree"))
		if t.uses == 0 {
			im.tops = append(im.tops, t.named)
			continue
		}
		im.shared = append(im.shared, t.named)
		if selected {
			im.tops = append(im.tops, named{name: t.name, task: runTask(t.name, t.task)})
		}
	}
}

// define takes the order and the defaults of a custom node's properties from its definition.
func (p *project) define(definition *syntax.Node) {
	name, properties := textOf(definition.Get("name")), p.entriesOf(definition, "properties")
	p.custom[name] = definition
	l := p.expect(name, textOf(definition.Get("category")) == "condition", 0, properties)
	for _, e := range properties {
		l.defaults[e.Key.Text] = e.Value
	}
}

func (p *project) readTree(written *syntax.Node) *b3tree {
	t := &b3tree{at: written.Pos}
	t.title = cmp.Or(textOf(written.Get("title")), "Tree")
	t.name, t.description = p.records.unique(identifier(t.title, "Tree")), textOf(written.Get("description"))
	if id := textOf(written.Get("id")); p.trees[id] != nil {
		p.faults.Add(written.Pos, "two trees have the id %s", source.Quote(id))
	} else if id != "" {
		p.trees[id] = t
	}
	if written.Get("nodes") == nil {
		p.faults.Add(written.Pos, "this is not a behavior3 tree, which has nodes")
	}
	for _, e := range p.entriesOf(written, "properties") {
		p.treeDiffers(e.Key.Pos, t.title, "the property %s = %s has no counterpart, and is left out", source.Quote(e.Key.Text), shown(e.Value))
	}
	r := treeReader{project: p, title: t.title, written: map[string]*syntax.Node{}, reached: map[string]bool{}}
	nodes := p.entriesOf(written, "nodes")
	for _, e := range nodes {
		r.written[e.Key.Text] = e.Value
	}
	if root := written.Get("root"); textOf(root) != "" {
		t.root = r.node(root, 0)
	}
	for _, e := range nodes {
		if !r.reached[e.Key.Text] {
			p.differs(r.head(e.Key.Text, e.Value), "nothing leads to it from the root, so it is left out")
		}
	}
	return t
}

// treeReader follows the ids of one tree from its root.
type treeReader struct {
	*project
	title   string
	written map[string]*syntax.Node
	reached map[string]bool
}

func (r *treeReader) head(id string, written *syntax.Node) *node {
	return &node{at: written.Pos, id: id, name: textOf(written.Get("name")), tree: r.title, used: map[string]bool{}}
}

func (r *treeReader) node(id *syntax.Node, depth int) *node {
	written := r.written[id.Text]
	switch {
	case written == nil:
		r.faults.Add(id.Pos, "the tree %s has no node %s", source.Quote(r.title), shown(id))
		return nil
	case r.reached[id.Text]:
		r.faults.Add(id.Pos, "the node %s is reached twice, so this is not a tree", source.Quote(id.Text))
		return nil
	case depth > source.MaxNesting:
		r.faults.Add(id.Pos, "the tree is deeper than the limit of %d levels", source.MaxNesting)
		return nil
	}
	r.reached[id.Text] = true
	n := r.head(id.Text, written)
	if n.name == "" {
		r.faults.Add(n.at, "the node %s has no name", source.Quote(n.id))
	}
	// Old editors kept a built-in node's settings apart, as parameters. Where both have one, the runtimes read the property.
	properties := r.entriesOf(written, "properties")
	n.properties = append(slices.DeleteFunc(slices.Clone(r.entriesOf(written, "parameters")), func(old syntax.Entry) bool {
		return written.Get("properties").Get(old.Key.Text) != nil
	}), properties...)
	n.label = labelOf(n, textOf(written.Get("title")), textOf(written.Get("description")))
	r.categories[n] = cmp.Or(textOf(written.Get("category")), textOf(r.custom[n.name].Get("category")))
	r.expect(n.name, r.categories[n] == "condition", 0, n.properties)
	children := slices.Clone(r.itemsOf(written, "children"))
	if child := written.Get("child"); textOf(child) != "" {
		children = append(children, child)
	}
	for _, child := range children {
		n.children = append(n.children, r.node(child, depth+1))
	}
	return n
}

// labelOf is the title, with properties put in as the editor shows it, and the description, where they say more than the name.
func labelOf(n *node, title, description string) string {
	for _, e := range n.properties {
		if len(title) < 1000 {
			title = strings.Replace(title, "<"+e.Key.Text+">", e.Value.Text, 1)
		}
	}
	parts := slices.DeleteFunc([]string{title, description}, func(part string) bool { return part == "" || part == n.name })
	return strings.Join(slices.Compact(parts), ": ")
}

// convertTree converts a tree once. depth counts the nodes above it, through the trees that run it.
func (p *project) convertTree(t *b3tree, depth int) {
	switch {
	case t.task != nil:
	case t.root == nil:
		p.treeDiffers(t.at, t.title, "it has no root, so it fails")
		t.task = word("Fail")
	default:
		t.converting = true
		t.task = p.convert(t.root, depth)
		t.converting = false
	}
}
