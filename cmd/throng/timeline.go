package main

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/scene"
)

const (
	// maxFollowed is the most agents whose every event is still readable.
	maxFollowed = 24
	// maxListed is the most behaviors in one line of a crowd's counts.
	maxListed = 8
	// maxNameWidth keeps one long name from pushing every line to the right.
	maxNameWidth = 24
)

// timeline writes a run for people: the events of a few actors one by one, and those of a crowd as counts.
type timeline struct {
	out    *bufio.Writer
	engine *throng.Engine
	// followed is nil while every actor is.
	followed map[throng.Actor]bool
	// crowd counts the behaviors that the others have started since the last line of counts. It is nil if
	// they are not wanted.
	crowd console.Tally
	width int
}

// newTimeline follows the actors named. With no names it follows all of a small scene, and those that
// have names of their own in a large one.
func newTimeline(out *bufio.Writer, engine *throng.Engine, names []string) (*timeline, error) {
	t := &timeline{out: out, engine: engine, width: len("actor")}
	shown, agents := cast(engine)
	if len(names) > 0 {
		shown = nil
		for _, name := range names {
			actor, err := findActor(engine, name)
			if err != nil {
				return nil, err
			}
			shown = append(shown, actor)
		}
	} else if agents > maxFollowed {
		t.crowd = console.Tally{}
		fmt.Fprintf(out, "%d agents. Each second, \"crowd\" counts the behaviors they start; --actor NAME or --actor '#1' follows one.\n", agents)
	}
	if len(names) > 0 || t.crowd != nil {
		t.followed = map[throng.Actor]bool{}
	}
	for _, actor := range shown {
		if t.followed != nil {
			t.followed[actor] = true
		}
		t.width = min(max(t.width, uniseg.StringWidth(t.name(actor))), maxNameWidth)
	}
	t.line("tick", "time", "actor", "event")
	return t, nil
}

// cast counts the agents, and lists the first few actors that have names of their own.
func cast(engine *throng.Engine) (named []throng.Actor, agents int) {
	for actor := range engine.Actors() {
		if engine.Archetype(actor) != "" {
			agents++
		}
		if name := engine.Name(actor); name != "" && !strings.Contains(name, "#") {
			named = append(named, actor)
		}
	}
	slices.Sort(named)
	return named[:min(len(named), maxFollowed)], agents
}

// findActor is the actor that a trace calls by a name.
func findActor(engine *throng.Engine, name string) (throng.Actor, error) {
	if actor := engine.Named(name); actor != 0 {
		return actor, nil
	}
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		if n, err := strconv.ParseUint(digits, 10, 32); err == nil && engine.Exists(throng.Actor(n)) {
			return throng.Actor(n), nil
		}
	}
	named, _ := cast(engine)
	var known []string
	for _, actor := range named {
		known = append(known, engine.Name(actor))
	}
	return 0, fmt.Errorf("--actor: %s", new(source.Faults).Unknown("actor", name, known))
}

// record writes the tick that has just run.
func (t *timeline) record() error {
	for e := range t.engine.Events() {
		switch {
		case t.followed == nil || t.followed[e.Actor]:
			t.event(e.Tick, t.name(e.Actor), t.describe(e))
		case t.crowd != nil && e.Kind == throng.Started:
			t.crowd[e.Name]++
		}
	}
	if t.engine.Tick()%uint32(t.engine.TickRate()) == 0 {
		t.counts()
	}
	return t.out.Flush()
}

func (t *timeline) describe(e throng.Event) string {
	text := fmt.Sprintf("%-12s %s", e.Kind, source.Printable(e.Name))
	switch {
	case e.Kind == throng.AnimParam:
		text += fmt.Sprintf(" = %v", e.Value)
	case e.Kind == throng.Logged: // the lines that follow give its values
	case e.Kind == throng.LoggedValue:
		text += t.loggedValue(e)
	case e.Target == 0 || e.Target == e.Actor:
	case e.Kind == throng.Spawned || e.Kind == throng.Destroyed:
		if e.Name != "" {
			text += " "
		}
		text += "by " + t.name(e.Target)
	default:
		text += " -> " + t.name(e.Target)
	}
	if e.Reason.Cause() != 0 {
		text += ", at " + source.Printable(e.Reason.String())
	}
	return strings.TrimRight(text, " ")
}

// loggedValue is empty for a text, which is the event's name.
func (t *timeline) loggedValue(e throng.Event) string {
	value := e.Logged()
	if _, isNumber := value.Number(); isNumber {
		return fmt.Sprintf(" = %v", e.Value)
	}
	_, isPlace := value.Place()
	switch {
	case !value.IsSet():
		return " is missing"
	case isPlace && e.Floor > 0:
		return fmt.Sprintf(" = [%v, %v, %d]", e.At.X, e.At.Y, e.Floor)
	case isPlace:
		return fmt.Sprintf(" = [%v, %v]", e.At.X, e.At.Y)
	case e.Target != 0:
		return " = " + t.name(e.Target)
	}
	return ""
}

func (t *timeline) counts() {
	if len(t.crowd) == 0 {
		return
	}
	var parts []string
	for n, name := range t.crowd.Ranked() {
		if n == maxListed {
			parts = append(parts, fmt.Sprintf("and %d more", len(t.crowd)-n))
			break
		}
		parts = append(parts, fmt.Sprintf("%s %d", source.Printable(name), t.crowd[name]))
	}
	t.event(t.engine.Tick()-1, "crowd", fmt.Sprintf("%-12s %s", throng.Started, strings.Join(parts, ", ")))
	clear(t.crowd)
}

// finish writes the counts of the last part of a second, and the state's hash.
func (t *timeline) finish() error {
	t.counts()
	fmt.Fprintf(t.out, "Ran %s (%s). State hash %016x.\n", plural(int(t.engine.Tick()), "tick"), t.time(t.engine.Tick()), t.engine.Hash())
	return t.out.Flush()
}

func (t *timeline) event(tick uint32, actor, text string) {
	t.line(strconv.Itoa(int(tick)), t.time(tick), actor, text)
}

func (t *timeline) line(tick, time, actor, text string) {
	fmt.Fprintf(t.out, "%5s %7s  %s%*s  %s\n", tick, time, actor, max(t.width-uniseg.StringWidth(actor), 0), "", text)
}

func (t *timeline) time(tick uint32) string {
	return fmt.Sprintf("%.2fs", float64(tick)/float64(t.engine.TickRate()))
}

func (t *timeline) name(a throng.Actor) string { return source.Printable(scene.Name(t.engine, a)) }
