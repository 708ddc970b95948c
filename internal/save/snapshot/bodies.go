package snapshot

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// Bodies lists, by archetype, the actors of a snapshot that have a body and are no ghosts. It needs no config.
func Bodies(data []byte) (map[string][]ecs.Entity, error) {
	var im image
	if err := format.Read(data, im.code); err != nil {
		return nil, err
	}
	bodies := map[string][]ecs.Entity{}
	for _, t := range im.tables {
		if actors := make([]ecs.Entity, len(t.actors.data)/4); t.kind == state.Bodies && len(actors) > 0 {
			wire.CopyWords(wire.Words(actors), t.actors.data)
			bodies[t.archetype] = actors
		}
	}
	return bodies, nil
}
