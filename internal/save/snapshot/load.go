package snapshot

import (
	"errors"
	"fmt"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// loader fills an empty world from an image.
type loader struct {
	*sim.Sim
	im     *image
	prints *prints
	tables []*filler
	// layouts holds the image's trees, by behavior.
	layouts map[string][]byte
	pending Pending
}

// maxBrainless bounds the tables whose archetype the config lacks, since each takes a block of rows.
const maxBrainless = 4096

// load copies what the image holds, and refuses all that a tick could not run.
func (l *loader) load() error {
	im := l.im
	if im.now > fmath.MaxTicks || im.cursor.Slots > 2*sim.MaxActors {
		return errors.New("its tick or its number of actors is past the limit")
	}
	l.World.Now, l.World.Dropped, l.World.DiedThisTick, l.Program.Census, l.Detail, l.World.Loads = im.now, im.dropped, im.deaths, l.Program.Census || im.census, im.detail, im.loads
	l.World.HeardOfShots = true
	l.Move.Queue.Debt, l.Move.LastEdit, l.Move.Frame = im.ground.debt, im.ground.lastEdit, im.ground.frame
	l.Move.Edits.Restore(im.ground.edits)
	l.Move.LinkOpened = im.ground.linkOpened
	l.Move.RestoreLaid(im.ground.laid)
	l.layouts = make(map[string][]byte, len(im.trees))
	for _, t := range im.trees {
		l.layouts[t.behavior] = t.layout
	}
	if err := l.loadTeams(); err != nil {
		return err
	}
	// Compiling an archetype declares columns, so every table comes before any column.
	if err := l.loadActors(); err != nil {
		return err
	}
	for _, f := range l.tables {
		if err := f.fill(); err != nil {
			return fmt.Errorf("archetype %q: %w", f.Archetype, err)
		}
	}
	if err := l.Names.Restore(im.names, l.World.ECS); err != nil {
		return err
	}
	if err := l.Move.CheckCovered(im.covered); err != nil {
		return err
	}
	return l.checkLoads()
}

func (l *loader) loadActors() error {
	var actors [][]ecs.Entity
	total, brainless := 0, 0
	for n := range l.im.tables {
		saved := &l.im.tables[n]
		total += min(saved.rows, sim.MaxActors+1)
		if total > sim.MaxActors || len(saved.actors.data) != 4*saved.rows {
			return fmt.Errorf("archetype %q cannot have %d actors", saved.archetype, saved.rows)
		}
		if saved.kind == state.Ghosts && l.Border == nil {
			return errors.New("it is of a zone, and this engine is none")
		}
		if saved.kind > state.Ghosts || saved.kind == state.Markers && saved.archetype != "" {
			return fmt.Errorf("archetype %q is of no known kind", saved.archetype)
		}
		t := l.Table(saved.kind, saved.archetype)
		if t == nil && saved.rows == 0 {
			continue
		} else if t == nil {
			brainless++
			if brainless > maxBrainless {
				return fmt.Errorf("the config lacks over %d of its archetypes", maxBrainless)
			}
			t = l.AddBrainlessTable(saved.kind, saved.archetype)
		}
		if t.Index() != len(actors) {
			return fmt.Errorf("archetype %q comes twice", saved.archetype)
		}
		actors = append(actors, make([]ecs.Entity, saved.rows))
		wire.CopyWords(wire.Words(actors[t.Index()]), saved.actors.data)
		l.Unsorted[t.Index()] = min(saved.unsorted, saved.rows)
		l.tables = append(l.tables, &filler{Table: t, loader: l, saved: saved, brain: l.Brains[t.Index()]})
	}
	return l.World.ECS.Restore(l.im.cursor, actors)
}

// adapt brings a loaded world in line with its config. It changes nothing if that is the image's own.
func (l *loader) adapt() error {
	if l.im.version <= 2 {
		l.im.transit.migrateEvents()
	}
	l.im.transit.deliver(l.Sim)
	for _, f := range l.tables {
		f.adapt()
	}
	l.seatRoles()
	if slices.ContainsFunc(l.tables, func(f *filler) bool { return !f.exact }) {
		l.CountClaims()
	}
	l.im.stances.restore(&l.World.Stances)
	if l.im.config == l.prints.whole {
		l.DeclareStances()
		return nil
	}
	for _, team := range l.World.Teams {
		if r, ok := l.World.Find(team.Agent); ok && deposed(r, l.Program) {
			l.Destroy(r)
		}
	}
	if err := l.AppointTeams(); err != nil {
		return err
	}
	l.im.stances.noteRedeclared(&l.World.Stances)
	if l.im.graphs == l.prints.graphs {
		return nil
	}
	return l.PlaceMarkers()
}
