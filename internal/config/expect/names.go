package expect

import (
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
)

// vocabulary is the names that a config uses, and so those that a test of it may.
type vocabulary struct {
	// events has the names that each kind of event can have.
	events map[throng.EventKind][]string
	// nodes are the Go nodes that are called.
	nodes []string
	// spawns is set if an effect makes actors.
	spawns bool
}

// eventSubjects says what the name of each kind of event is the name of.
var eventSubjects = map[throng.EventKind]string{
	throng.Started: "behavior", throng.Succeeded: "behavior", throng.Failed: "behavior", throng.Aborted: "behavior",
	throng.Cast: "ability", throng.Cue: "cue", throng.Speak: "dialogue", throng.Interact: "interaction",
	throng.Animate: "animation", throng.AnimParam: "animation parameter", throng.AnimTrigger: "animation trigger",
	throng.Canceled: "animation or ability", throng.StatusOn: "status", throng.StatusOff: "status",
	throng.CueOn: "cue of a status", throng.CueOff: "cue of a status", throng.StateEntered: "state", throng.VarChanged: "variable",
	throng.PlanTooLong: "domain", throng.Spawned: "spawned archetype", throng.Destroyed: "archetype", throng.RoleTaken: "role",
	throng.Logged: "text of a Log", throng.DoorOpening: "door archetype", throng.DoorOpened: "door archetype", throng.DoorClosed: "door archetype",
	throng.LinkEntered: "link", throng.LinkCrossed: "link",
}

// untargeted are the kinds of event that never have a target.
var untargeted = []throng.EventKind{
	throng.Animate, throng.AnimParam, throng.AnimTrigger, throng.Canceled, throng.StatusOn, throng.StatusOff,
	throng.CueOn, throng.CueOff, throng.StateEntered, throng.PlanTooLong, throng.RoleTaken, throng.DoorOpened, throng.DoorClosed,
	throng.LinkEntered, throng.LinkCrossed,
}

// vocabularyOf gathers the names in a config, and in the conditions of a test.
func vocabularyOf(config *resolve.Resolved, conditions []defs.Condition) *vocabulary {
	v := &vocabulary{events: map[throng.EventKind][]string{}}
	for node := range kinds.Nodes([]any{config.Config, conditions}) {
		v.note(node)
	}
	for _, variable := range config.Vars {
		v.add(variable.Name, throng.VarChanged)
	}
	return v
}

func (v *vocabulary) note(node any) {
	switch n := node.(type) {
	case defs.Behavior:
		v.add(n.Name, throng.Started, throng.Succeeded, throng.Failed, throng.Aborted)
	case defs.Ability:
		v.add(n.Name, throng.Cast, throng.Canceled)
	case defs.PlayCue:
		v.add(n.CueKey, throng.Cue)
	case defs.Speak:
		v.add(n.DialogueID, throng.Speak)
	case defs.Interact:
		v.add(n.InteractionID, throng.Interact)
	case defs.PlayAnimation:
		v.add(n.AnimName, throng.Animate, throng.Canceled)
	case defs.SetAnimParam:
		v.add(n.Name, throng.AnimParam)
	case defs.SetAnimTrigger:
		v.add(n.Name, throng.AnimTrigger)
	case defs.Status:
		v.add(n.Name, throng.StatusOn, throng.StatusOff)
		for _, cue := range n.CuesWhileActive {
			v.add(cue, throng.CueOn, throng.CueOff)
		}
	case defs.State:
		v.add(n.Name, throng.StateEntered)
	case defs.Domain:
		v.add(n.Name, throng.PlanTooLong)
	case defs.Archetype:
		v.add(n.Name, throng.Destroyed)
		if n.Door != nil {
			v.add(n.Name, throng.DoorOpening, throng.DoorOpened, throng.DoorClosed)
		}
	case defs.Link:
		v.add(n.Name, throng.LinkEntered, throng.LinkCrossed)
	case defs.Spawn:
		v.add(n.Archetype, throng.Spawned)
		v.spawns = true
	case defs.Role:
		v.add(n.Tag, throng.RoleTaken)
	case defs.Log:
		v.add(n.Text, throng.Logged)
	case defs.Action:
		v.nodes = append(v.nodes, n.Name)
	case defs.HostCondition:
		v.nodes = append(v.nodes, n.Name)
	case defs.HostNumber:
		v.nodes = append(v.nodes, n.Name)
	}
}

func (v *vocabulary) add(name string, events ...throng.EventKind) {
	for _, kind := range events {
		v.events[kind] = append(v.events[kind], name)
	}
}

// EventNames lists the kinds of event as a trace writes them.
func EventNames() (names []string) {
	for kind := throng.Started; kind.String() != throng.EventKind(0).String(); kind++ {
		names = append(names, kind.String())
	}
	return names
}

// eventKind is the kind of event with a name, or 0.
func eventKind(name string) throng.EventKind {
	return throng.EventKind(int(throng.Started) + slices.Index(EventNames(), name))
}
