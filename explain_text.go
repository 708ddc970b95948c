package throng

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/explain"
)

// String is the explanation as indented text, in which control characters are escaped.
func (x *Explanation) String() string {
	var o outline
	title := x.Name
	if about := slices.DeleteFunc([]string{x.Archetype, x.Team}, func(s string) bool { return s == "" }); len(about) > 0 {
		title += " (" + strings.Join(about, ", team ") + ")"
	}
	o.line(0, "%s at %s, tick %d", title, explain.Place(x.At), x.Tick)
	o.line(0, "Decision: %s", x.Rule)
	if x.Abort != "" {
		o.line(0, "About to be aborted: %s", x.Abort)
	}
	o.candidates(x)
	if x.Task != nil {
		o.heading("Task of %s, since tick %d", x.Running, x.Since)
		o.task(1, x.Task)
	}
	if len(x.Facts)+len(x.Senses)+len(x.Path) > 0 {
		o.heading("State")
	}
	for _, f := range x.Facts {
		o.line(1, "%-8s %s", f.Kind, strings.TrimSuffix(f.Name+": "+f.Value, ": "))
	}
	for _, s := range x.Senses {
		o.line(1, "%-8s %s: range %s, over %s degrees", "sense", s.Goal, explain.Number(s.Radius), explain.Number(2*s.Angle))
	}
	if n := len(x.Path); n > 0 {
		o.line(1, "%-8s to %s, waypoints: %d", "path", explain.Place(x.Path[n-1]), n)
	}
	return o.String()
}

type outline struct{ strings.Builder }

func (o *outline) line(depth int, format string, args ...any) {
	o.WriteString(strings.Repeat("  ", depth) + source.Printable(fmt.Sprintf(format, args...)) + "\n")
}

func (o *outline) heading(format string, args ...any) {
	o.WriteByte('\n')
	o.line(0, format, args...)
}

func (o *outline) candidates(x *Explanation) {
	var headings []string
	under := map[string][]*Candidate{}
	for n := range x.Candidates {
		heading := "Behaviors"
		if groups := x.Candidates[n].Groups; len(groups) > 0 {
			heading = "Group " + strings.Join(groups, ", or ")
		}
		if under[heading] == nil {
			headings = append(headings, heading)
		}
		under[heading] = append(under[heading], &x.Candidates[n])
	}
	for _, heading := range headings {
		o.heading("%s", heading)
		for _, c := range under[heading] {
			o.candidate(x, c)
		}
	}
}

func (o *outline) candidate(x *Explanation, c *Candidate) {
	standing := "admitted"
	switch {
	case c.Behavior == x.Winner:
		standing = "chosen"
	case c.Behavior == x.Running:
		standing = "running"
	case c.Refusal != "":
		standing = "refused"
	}
	if c.Priority > 0 {
		standing += fmt.Sprint(", priority ", c.Priority)
	}
	if c.Goal != "" {
		standing += ", goal " + c.Goal
	}
	if c.InjectedBy != "" {
		standing += ", injected by modifier " + c.InjectedBy
	}
	o.line(1, "%s: %s", c.Behavior, standing)
	if c.Refusal != "" {
		o.line(2, "why not: %s", c.Refusal)
	}
	o.terms(2, c.Conditions)
	if c.Score != nil {
		o.line(2, "%s", strings.TrimSuffix("score "+c.Score.Shown+" = "+c.Score.Text, " = "+c.Score.Shown))
		o.terms(3, c.Score.Parts)
	}
	if c.Inertia != 0 {
		o.line(2, "inertia %s", explain.Number(c.Inertia))
	}
}

func (o *outline) terms(depth int, terms []Term) {
	for _, t := range terms {
		if t.Text == t.Shown {
			o.line(depth, "%s", t.Text)
		} else {
			o.line(depth, "%s  ->  %s", t.Text, t.Shown)
		}
		o.terms(depth+1, t.Parts)
	}
}

func (o *outline) task(depth int, n *TaskNode) {
	o.line(1, "%-9s %s%s", cmp.Or(n.Status, "."), strings.Repeat("  ", depth-1), n.Text)
	for i := range n.Children {
		o.task(depth+1, &n.Children[i])
	}
}
