package zone

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/zone/internal/border"
	"github.com/throng/throng/zone/internal/link"
)

// agree takes the zone on, under a charter that has this process's terms, and fills in what the plan takes from that.
func (z *Zone) agree(ctx context.Context, plan *border.Plan) error {
	own := charterOf(sim.Of(z.engine), plan, &z.options)
	for {
		flat, err := z.link.Charter(ctx, own.stored())
		if err != nil {
			return err
		}
		world, err := readCharter(flat, own)
		if err != nil {
			return fmt.Errorf("the charter of the world %q is damaged: %w", z.options.World, err)
		}
		plan.World, plan.Unspawned, plan.Since, z.link.Epochs = world.digest, world.unspawned, world.epochs.Since(), world.epochs

		identity, terms := own.identity.differences(world.identity), own.terms.differences(world.terms)
		switch upgrades := own.supersedes(world); {
		case upgrades && len(identity) > 0:
			return z.mismatch("", identity)
		case upgrades:
			err = z.amend(ctx, plan, world, own)
		case len(identity)+len(terms) > 0:
			return z.mismatch("", slices.Concat(identity, terms))
		default:
			if err = z.link.Take(ctx); err == nil {
				return nil
			}
		}
		if errors.Is(err, link.ErrRunning) {
			return z.mismatch(fmt.Sprintf(" while its %v", err), terms)
		} else if err != nil && !errors.Is(err, link.ErrAmended) {
			return err
		}
	}
}

func (z *Zone) mismatch(when string, differences []string) error {
	return fmt.Errorf("%w %q%s: %s", ErrMismatch, z.options.World, when, strings.Join(differences, "; "))
}

// amend gives a stopped world this process's terms. They begin an epoch at the latest checkpoint of any zone.
func (z *Zone) amend(ctx context.Context, plan *border.Plan, world, own *charter) error {
	neighbours := make([][]int, plan.Zones())
	for zone := range neighbours {
		neighbours[zone] = plan.Neighbours(zone)
	}
	return z.link.Amend(ctx, neighbours, func(zones []*link.Link) (link.Charter, error) {
		s, roster := sim.Of(z.engine), border.NewRoster(plan)
		ticks, unsaved, err := readCheckpoints(ctx, zones, roster, s.World.Now)
		if err != nil {
			return nil, err
		}
		next := *world
		next.terms, next.epochs = own.terms, append(slices.Clone(world.epochs), slices.Max(ticks))
		if len(unsaved) == len(zones) {
			next.unspawned = own.unspawned
		} else if len(unsaved) > 0 {
			// Such a zone goes on from the engine as it was set up, which must fit what the others have kept.
			if differences := own.terms.differences(world.terms, mapName, startName); len(differences) > 0 {
				return nil, z.mismatch(fmt.Sprintf(", whose zone %d has no checkpoint", unsaved[0]), differences)
			}
			roster.AddStart(s, unsaved)
		}
		if err := readHandoffs(ctx, zones, roster, ticks, next.epochs); err != nil {
			return nil, err
		}
		// So another game's config, on a map of the same size, does not take the world over.
		if lacking := roster.Lacking(s); len(lacking) > 0 {
			return nil, z.mismatch("", []string{fmt.Sprintf("it has actors of the archetypes %q, which the config lacks", lacking)})
		}
		return next.stored(), storeDeparted(ctx, zones, roster, ticks)
	})
}

// readCheckpoints gives the tick from which each zone goes on, and lists those for which that is the start.
func readCheckpoints(ctx context.Context, zones []*link.Link, roster *border.Roster, start uint32) (ticks []uint32, unsaved []int, err error) {
	for n, zone := range zones {
		data, tick, err := zone.LastCheckpoint(ctx)
		if data == nil {
			tick, unsaved = start, append(unsaved, n)
		} else if err == nil {
			err = roster.AddCheckpoint(n, tick, data)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("the checkpoint of zone %d: %w", n, err)
		}
		ticks = append(ticks, tick)
	}
	return ticks, unsaved, nil
}

// readHandoffs moves the links on to the new epoch, and adds those whom the zones will take on as they catch up with it.
func readHandoffs(ctx context.Context, zones []*link.Link, roster *border.Roster, ticks []uint32, epochs link.Epochs) error {
	for n, zone := range zones {
		if zone.Epochs = epochs; ticks[n] == epochs.Since() {
			continue
		}
		if err := zone.EarlierMessages(ctx, ticks[n], func(tick uint32, data []byte) error { return roster.AddMessage(n, tick, data) }); err != nil {
			return err
		}
	}
	return nil
}

// storeDeparted leaves each zone that must catch up the list that it needs. The records that it was worked out from
// will not last, since the other zones trim them.
func storeDeparted(ctx context.Context, zones []*link.Link, roster *border.Roster, ticks []uint32) error {
	for n, departed := range roster.Departed() {
		if ticks[n] == zones[n].Epochs.Since() {
			continue
		}
		if err := zones[n].StoreDeparted(ctx, wire.AppendWords(nil, wire.Words(departed))); err != nil {
			return err
		}
	}
	return nil
}

// loadDeparted reads that list, if the zone must catch up.
func (z *Zone) loadDeparted(ctx context.Context) error {
	if z.engine.Tick() >= z.side.Since {
		return nil
	}
	data, err := z.link.Departed(ctx)
	z.departed = make([]ecs.Entity, len(data)/4)
	wire.CopyWords(wire.Words(z.departed), data)
	return err
}
