package inspect

import (
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/stage"
)

// setting is the parts of a config that take effect only as a run starts or an actor is spawned.
type setting struct {
	scene *defs.Scene
	// level is the scene's map, if that has been read, and mapFault why it could not be.
	level    stage.Summary
	mapFault error
	// births is by the words for a record, such as "the archetype Guard".
	births map[string]birth
}

// birth is what a record gives a new actor or team.
type birth struct {
	vars           []defs.Variable
	stats          map[string]float32
	tags, statuses []string
	value          float32
}

func settingOf(config *resolve.Resolved, readMap bool) setting {
	s := setting{scene: config.Scene, births: map[string]birth{}}
	for _, a := range config.Archetypes {
		s.births["the archetype "+a.Name] = birth{a.Vars, a.Stats, a.Tags, a.Statuses, float32(a.ClaimSlots)}
	}
	for _, team := range config.Teams {
		s.births["the team "+team.Name] = birth{vars: team.Vars}
	}
	for _, stat := range config.Stats {
		s.births["the stat "+stat.Name] = birth{value: stat.DefaultValue}
	}
	if readMap && s.scene != nil {
		located := config.Config
		source.SetOrigin(&located, config.Origin())
		s.level, s.mapFault = stage.Summarize(&located)
	}
	return s
}

// difference says what a reload to another setting leaves undone, or "".
func (s setting) difference(next setting) string {
	if !reflect.DeepEqual(s.scene, next.scene) {
		return "The scene has changed"
	}
	if !s.level.Equal(next.level) {
		return "The map has changed"
	}
	first := ""
	for record, was := range s.births {
		if now, kept := next.births[record]; kept && !reflect.DeepEqual(was, now) && (first == "" || record < first) {
			first = record
		}
	}
	if first == "" {
		return ""
	}
	return "A starting value of " + first + " has changed"
}
