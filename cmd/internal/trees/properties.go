package trees

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// value is that of a property, or nil if there is none.
func (n *node) value(key string) *syntax.Node {
	for _, e := range n.properties {
		if e.Key.Text == key {
			return e.Value
		}
	}
	return nil
}

// take is value for a property that then counts as carried over.
func (n *node) take(key string) *syntax.Node {
	n.used[key] = true
	return n.value(key)
}

// misspeltNumber is a slip, such as 1,5 or 200ms, and not a value that a game computes.
var misspeltNumber = regexp.MustCompile(`^[-+]?[\d.,' ]*(ms|s)?$`)

// lacksSetting lists a node that has a built-in's name, but not the number which that one reads. It has a computed
// value or other properties, and so is the game's own.
func (im *importer) lacksSetting(n *node, key string) bool {
	const own = "so it is taken for the game's own node of that name"
	value := n.value(key)
	switch _, isNumber := numberIn(value); {
	case value == nil && len(n.properties) > 0:
		im.differs(n, "it has other properties in place of %s, "+own, key)
	case value == nil, isNumber, len(value.Items)+len(value.Entries) == 0 && misspeltNumber.MatchString(strings.TrimSpace(value.Text)):
		return false
	default:
		im.differs(n, "its %s, %s, is not a number, "+own, key, shown(value))
	}
	return true
}

func numberIn(n *syntax.Node) (float64, bool) {
	text := strings.TrimSpace(textOf(n))
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && math.Abs(x) <= math.MaxFloat32 && strings.Trim(text, "0123456789+-.eE") == ""
}

func numeral(x float64) string { return strconv.FormatFloat(x, 'f', -1, 32) }

// number reads a property that a built-in node cannot do without.
func (im *importer) number(n *node, key string) float64 {
	value := n.take(key)
	x, ok := numberIn(value)
	if value == nil {
		im.faults.Add(n.at, "%v needs the property %s", n, key)
	} else if !ok {
		im.faults.Add(value.Pos, "the %s of %v is %s, but must be a number such as 1.5", key, n, shown(value))
	}
	return x
}

// count reads a number of times, which is -1 for no limit.
func (im *importer) count(n *node, key string) int {
	written := max(im.number(n, key), -1)
	times := int(min(written, math.MaxInt32))
	if float64(times) != written {
		im.differs(n, "its %s, %v, is taken as %d", key, written, times)
	}
	return times
}

// shown is a value in full, for a comment or a message.
func shown(n *syntax.Node) string {
	var parts []string
	switch n.Form {
	case syntax.Null:
		return "null"
	case syntax.List:
		for _, item := range n.Items {
			parts = append(parts, shown(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case syntax.Mapping:
		for _, e := range n.Entries {
			parts = append(parts, shown(e.Key)+": "+shown(e.Value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	if _, ok := numberIn(n); ok {
		return n.Text
	}
	return strconv.Quote(n.Text)
}

// finish lists the properties of a node that nothing has taken, and puts its title on its task.
func (im *importer) finish(n *node, t *task) *task {
	for _, e := range n.properties {
		if !n.used[e.Key.Text] {
			im.differs(n, "the property %s = %s has no counterpart, and is left out", source.Quote(e.Key.Text), shown(e.Value))
		}
	}
	return t.noting(n.label)
}

// childless lists the children of a leaf, which never run.
func (im *importer) childless(n *node, t *task) *task {
	for _, child := range n.children {
		im.differs(child, "it is under a leaf, so it never runs, and is left out")
	}
	return t
}

// onlyChild converts the child of a decorator. With none, it fails.
func (im *importer) onlyChild(n *node, convert func(*node) *task) *task {
	if len(n.children) == 0 {
		im.differs(n, "it has no child, so a Fail stands in for one")
		return word("Fail")
	}
	for _, child := range n.children[1:] {
		im.differs(child, "it follows the first child of a decorator, so it never runs, and is left out")
	}
	return convert(n.children[0])
}

func convertAll(nodes []*node, convert func(*node) *task) (tasks []*task) {
	for _, n := range nodes {
		tasks = append(tasks, convert(n))
	}
	return tasks
}

// log reports a message as a cue, which a timeline shows.
func (im *importer) log(n *node, key string) *task {
	message := textOf(n.take(key))
	cue := strings.TrimSpace(message)
	if cue == "" {
		cue = "Log"
	}
	if cue != message {
		im.differs(n, "its text %s cannot name a cue, so the cue is %s", source.Quote(message), source.Quote(cue))
	}
	return im.childless(n, inline("PlayCue", textNode(cue)))
}
