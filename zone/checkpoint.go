package zone

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// Checkpoint stores a checkpoint now, and waits until it is on the server. Before Close, it spares the next
// process a replay. Call it between steps. An error stops the zone, as for Step.
func (z *Zone) Checkpoint(ctx context.Context) error {
	return z.guard(func() error {
		if z.engine.Tick() != z.tick.Load() {
			return errStepped
		}
		if z.stored != z.engine.Tick() {
			if err := z.startCheckpoint(ctx); err != nil {
				return err
			}
		}
		return z.awaitCheckpoint(ctx)
	})
}

// dueForCheckpoint picks the same ticks in all zones. Each waits for the slowest, so they best pause together.
func (z *Zone) dueForCheckpoint() bool {
	return uint64(z.engine.Tick())%uint64(z.options.CheckpointEvery) == 0
}

// startCheckpoint captures the zone, and leaves compressing and storing it to another goroutine.
func (z *Zone) startCheckpoint(ctx context.Context) error {
	if err := z.awaitCheckpoint(ctx); err != nil {
		return err
	}
	checkpoint, err := z.side.Checkpoint()
	if err != nil {
		return err
	}
	if save := z.options.Game.Save; save != nil {
		saved, err := save()
		if err != nil {
			return fmt.Errorf("saving the game: %w", err)
		}
		checkpoint.Game = slices.Clone(saved)
	}
	z.stored = z.engine.Tick()
	z.storing = z.link.StoreCheckpoint(z.stored, checkpoint.Bytes)
	return nil
}

func (z *Zone) awaitCheckpoint(ctx context.Context) error {
	if z.storing != nil {
		select {
		case <-z.storing:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return z.link.Stopped()
}

// restore puts the zone back to its last checkpoint, if it has one.
func (z *Zone) restore(ctx context.Context) error {
	data, _, err := z.link.LastCheckpoint(ctx)
	if data == nil {
		return err
	}
	var saved []byte
	if err == nil {
		saved, err = z.side.Restore(data)
	}
	switch restore := z.options.Game.Restore; {
	case err != nil:
		return err
	case restore != nil:
		if err := restore(saved); err != nil {
			return fmt.Errorf("restoring the game: %w", err)
		}
	case len(saved) > 0:
		return errors.New("the checkpoint holds a game's state, and this game has no Restore")
	}
	return nil
}
