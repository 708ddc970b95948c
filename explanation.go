package throng

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/explain"
)

// Explanation is why an agent does what it does. Its sentences are for people, and may be reworded in
// later versions; programs should go by the other fields. Its points and radii are in the game's units. Its
// words and terms quote the config, and so are in tiles.
type Explanation struct {
	Tick  uint32 `json:"tick"`
	Actor Actor  `json:"actor"`
	// Name is # and the actor's number if it has none.
	Name      string `json:"name"`
	Archetype string `json:"archetype,omitempty"`
	Team      string `json:"team,omitempty"`
	At        Point  `json:"at"`
	Floor     int    `json:"floor,omitempty"`

	// Running is the behavior that was running as Think began, or "". It started on the tick Since.
	Running string `json:"running,omitempty"`
	Since   uint32 `json:"since"`
	// Winner is the behavior that Think starts, or "" if it starts none. One that claims its goal must
	// still win the claim. One that is Running and has keepTask only changes its goal.
	Winner string `json:"winner,omitempty"`
	// Rule is a sentence that gives the decision and the rule that made it.
	Rule string `json:"rule"`
	// Abort, between ticks, says why Running is about to be aborted, if it is.
	Abort string `json:"abort,omitempty"`
	// Candidates is the whole pool, in the order that breaks ties.
	Candidates []Candidate `json:"candidates,omitempty"`

	// Task is the tree of Running, or nil.
	Task   *TaskNode `json:"task,omitempty"`
	Facts  []Fact    `json:"facts,omitempty"`
	Senses []Sense   `json:"senses,omitempty"`
	// Path is the waypoints ahead, as far as the agent has chosen them.
	Path []Point `json:"path,omitempty"`
	// PathFloors has the floor of each, on a map with several.
	PathFloors []int `json:"pathFloors,omitempty"`

	// inTiles is nil if the game counts in tiles.
	inTiles *Explanation
}

// InTiles is the explanation with its points and radii in tiles, as its words are.
func (x *Explanation) InTiles() *Explanation { return cmp.Or(x.inTiles, x) }

// Candidate is how one behavior of the pool fares in an [Explanation].
type Candidate struct {
	Behavior string `json:"behavior"`
	// Groups has a path, such as "Combat / Melee", for each group that holds the behavior.
	Groups   []string `json:"groups,omitempty"`
	Priority int      `json:"priority"`
	// Refusal is the exact reason that the behavior is not admitted, with values. It is "" for one that
	// is admitted or running.
	Refusal string `json:"refusal,omitempty"`
	// Goal is the goal that it has bound or would bind: an actor's name, or a place.
	Goal string `json:"goal,omitempty"`
	// Conditions are those tested, in order: its groups', its preconditions and its abort conditions.
	Conditions []Term `json:"conditions,omitempty"`
	// Score is nil if the behavior is refused, or is running as the default.
	Score *Term `json:"score,omitempty"`
	// Inertia is what is added to the score of the running behavior.
	Inertia float32 `json:"inertia,omitempty"`
	// Cooldown is the number of seconds left.
	Cooldown float32 `json:"cooldown,omitempty"`
	// DisabledBy and InjectedBy name modifiers that are on.
	DisabledBy string `json:"disabledBy,omitempty"`
	InjectedBy string `json:"injectedBy,omitempty"`
}

// Term is an expression in an [Explanation], and what it came to.
type Term struct {
	Text string `json:"text"`
	// Value is 1 or 0 for a condition, and for whether an actor or a place exists.
	Value float32 `json:"value"`
	// Shown is the value in words. A comparison shows both of its sides.
	Shown string `json:"shown"`
	// Parts are the terms inside this one that were evaluated. Those of a sum add up to it.
	Parts []Term `json:"parts,omitempty"`
}

// TaskNode is a node of the task tree in an [Explanation]. The children of a StateMachine are its
// states, and those of a Plan the steps of its plan.
type TaskNode struct {
	Text string `json:"text"`
	// Status is "running", "succeeded", "failed", "ended" where the result is not kept, or "" for a node
	// that is not part of the current run.
	Status   string     `json:"status,omitempty"`
	Children []TaskNode `json:"children,omitempty"`
	// Description is the one that the config gives the task.
	Description string `json:"description,omitempty"`
}

// Fact is one thing that the agent of an [Explanation] knows or has.
type Fact struct {
	// Kind is "door", "goal", "var", "claim", "link", "stance", "stat", "tag", "status" or "modifier". Later versions may add kinds.
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Value string `json:"value,omitempty"`
	// At is the place that the fact is about, or nil.
	At    *Point `json:"at,omitempty"`
	Floor int    `json:"floor,omitempty"`
}

// Sense is the area that a scan covers, in an [Explanation] or from [Engine.Senses].
type Sense struct {
	// Goal is the type of the goals that it makes.
	Goal   string `json:"goal"`
	Center Point  `json:"center"`
	// Floor is that of Center, and of all that the scan finds.
	Floor int `json:"floor,omitempty"`
	// Radius is from the centre, and so includes that of a body there.
	Radius float32 `json:"radius"`
	// The scan reaches Angle degrees to each side of Facing. A circle has an Angle of 180.
	Facing float32 `json:"facing"`
	Angle  float32 `json:"angle"`
	// Found is what the scan would take now, best first, and then up to 12 of the nearest that it would pass over.
	// Only an explanation has it.
	Found []Sighted `json:"found,omitempty"`
}

// Sighted is an actor that is in the area of a [Sense], and has the tags and the relation that it asks for.
type Sighted struct {
	Name string `json:"name"`
	At   Point  `json:"at"`
	// Refusal is why the scan passes over the actor, or "" if it takes it.
	Refusal string `json:"refusal,omitempty"`
}

// String is the explanation as indented text, in which control characters are escaped. It is all in tiles.
func (x *Explanation) String() string {
	var o outline
	x = x.InTiles()
	title := x.Name
	if about := slices.DeleteFunc([]string{x.Archetype, x.Team}, func(s string) bool { return s == "" }); len(about) > 0 {
		title += " (" + strings.Join(about, ", team ") + ")"
	}
	o.line(0, "%s at %s, tick %d", title, explain.Place(x.At, x.Floor), x.Tick)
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
		for _, actor := range s.Found {
			if actor.Refusal == "" {
				o.line(2, "finds %s", actor.Name)
			} else {
				o.line(2, "passes over %s: %s", actor.Name, actor.Refusal)
			}
		}
	}
	if n := len(x.Path); n > 0 {
		floor := 0
		if len(x.PathFloors) == n {
			floor = x.PathFloors[n-1]
		}
		o.line(1, "%-8s to %s, waypoints: %d", "path", explain.Place(x.Path[n-1], floor), n)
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
