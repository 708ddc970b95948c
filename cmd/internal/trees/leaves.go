package trees

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/internal/config/expression"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// leaf is a Go node that the game must register.
type leaf struct {
	name      string
	condition bool
	// Arguments go by position, so every use gives all the parameters: its inputs, and then its properties.
	inputs     int
	parameters []string
	defaults   map[string]*syntax.Node
}

const mostParameters = 64

func leafKey(name string, condition bool) string { return fmt.Sprint(condition, " ", name) }

// expect notes the parameters that one use of a node has. All uses are expected before any is converted.
func (im *importer) expect(name string, condition bool, inputs int, properties []syntax.Entry) *leaf {
	l := im.leaves[leafKey(name, condition)]
	if l == nil {
		l = &leaf{condition: condition, defaults: map[string]*syntax.Node{}}
		im.leaves[leafKey(name, condition)] = l
	}
	l.inputs = max(l.inputs, inputs)
	for _, e := range properties {
		if _, known := l.defaults[e.Key.Text]; known {
			continue
		}
		if len(l.parameters) == mostParameters {
			im.faults.Add(e.Key.Pos, "%s has more than the limit of %d properties", source.Quote(name), mostParameters)
			break
		}
		l.parameters, l.defaults[e.Key.Text] = append(l.parameters, e.Key.Text), nil
	}
	return l
}

// goNode makes the task that calls a Go node. inputs are expressions.
func (im *importer) goNode(n *node, condition bool, inputs []string) *task {
	l := im.expect(n.name, condition, len(inputs), n.properties)
	if l.name == "" {
		wanted := identifier(n.name, "Node")
		if condition && expression.IsReserved(wanted) {
			wanted += "Node"
		}
		l.name, im.leafOrder = im.nodeNames.unique(wanted), append(im.leafOrder, l)
	}
	if l.name != n.name {
		im.differs(n, "its Go node is named %s", l.name)
	}
	args := slices.Concat(inputs, slices.Repeat([]string{"0"}, l.inputs-len(inputs)))
	var legend []string
	for _, key := range l.parameters {
		value := cmp.Or(n.take(key), l.defaults[key])
		if value == nil || value.Form == syntax.Null {
			im.differs(n, "it has no %s, as other uses do, so 0 is passed", source.Quote(key))
			args, legend = append(args, "0"), append(legend, key+" unset")
			continue
		}
		args, legend = append(args, im.argument(n, key, value)), append(legend, key+" = "+shown(value))
	}
	switch {
	case condition:
		return check(l.name + "(" + strings.Join(args, ", ") + ")").noting(strings.Join(legend, ", "))
	case len(args) == 0:
		return inline("Action", textNode(l.name))
	}
	call := mappingNode(entry("name", textNode(l.name)), entry("args", listOf(args, numberNode)))
	return inline("Action", flow(call)).noting(strings.Join(legend, ", "))
}

const textsAreNumbered = "arguments are numbers, so a text, a list or a mapping is passed as its number in the list of texts"

// argument is a property as a number.
func (im *importer) argument(n *node, key string, value *syntax.Node) string {
	if x, ok := numberIn(value); ok {
		if written, _ := strconv.ParseFloat(numeral(x), 64); written != x {
			im.differs(n, "arguments have about 7 digits, so its %s, %s, is passed as %s", source.Quote(key), value.Text, numeral(x))
		}
		return numeral(x)
	}
	if flag, ok := map[string]string{"true": "1", "false": "0"}[value.Text]; ok {
		return flag
	}
	text := shown(value)
	if im.texts[text] == 0 {
		im.textOrder = append(im.textOrder, text)
		im.texts[text] = len(im.textOrder)
	}
	if last := len(im.differences) - 1; last < 0 || im.differences[last] != (difference{n.at, n.String(), textsAreNumbered}) {
		im.differs(n, textsAreNumbered)
	}
	return strconv.Itoa(im.texts[text])
}

// standIn is for a node of the game's own that has children. A Go node cannot, so it comes before them.
func (im *importer) standIn(n *node, inputs []string, children []*task) *task {
	im.differs(n, "a Go node cannot have children, so a Sequence runs it as an action and then its children; rewrite it with Throng's nodes")
	return sequence(append([]*task{im.goNode(n, false, inputs)}, children...)...)
}
