package zone

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/zone/internal/border"
	"github.com/throng/throng/zone/internal/link"
)

// Step runs one tick, in place of Engine.Step: the game's Input and Update, the exchange with the neighbours,
// and then the engine's own. It waits for as long as a neighbour or the server is away.
//
// After any error, that of the context included, the zone has stopped and returns the same again. What it has
// stored is sound: Close it, and Join with a new engine to go on.
func (z *Zone) Step(ctx context.Context) error { return z.guard(func() error { return z.step(ctx) }) }

// guard stops the zone at its first error.
func (z *Zone) guard(call func() error) error {
	if z.failure != nil {
		return z.failure
	}
	err := z.link.Stopped()
	if z.busy {
		err = errNested
	} else if err == nil {
		z.busy = true
		err = call()
		z.busy = false
	}
	if err != nil && z.failure == nil {
		z.failure = fmt.Errorf("zone %d, tick %d: %w", z.options.Zone, z.tick.Load(), err)
	}
	return z.failure
}

var (
	errStepped      = errors.New("the engine has been stepped or restored, which only its zone may do")
	errOutOfNumbers = errors.New("the zone's spawn numbers have run out, and a Spawn effect was lost")
	// A checkpoint from within a step would hold writes that a replay then makes again.
	errNested = errors.New("a call of Step or Checkpoint has begun before the last has returned")
)

func (z *Zone) step(ctx context.Context) error {
	game, tick := &z.options.Game, z.tick.Load()
	if z.engine.Tick() != tick {
		return errStepped
	}
	if sim.Of(z.engine).OutOfNumbers {
		return errOutOfNumbers
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	input, err := z.link.Input(ctx, tick, game.Input)
	if err != nil {
		return err
	}
	z.side.Begin()
	if game.Update != nil {
		if err := game.Update(input); err != nil {
			return err
		}
	}
	if z.engine.Tick() != tick {
		return errStepped
	}
	if tick < z.side.Since {
		err = z.catchUp(tick)
	} else {
		err = z.exchange(ctx, tick)
	}
	if err != nil {
		return err
	}
	z.engine.Step()
	z.tick.Store(tick + 1)
	if z.dueForCheckpoint() {
		return z.startCheckpoint(ctx)
	}
	return nil
}

func (z *Zone) exchange(ctx context.Context, tick uint32) error {
	outgoing, err := z.side.Send(z.options.Game.Leave)
	if err != nil {
		return err
	}
	messages := make([]link.Message, len(outgoing))
	for n, m := range outgoing {
		messages[n] = link.Message{Data: m.Data, Sum: m.Sum}
		z.stats.Messages, z.stats.Bytes = z.stats.Messages+1, z.stats.Bytes+uint64(len(m.Data))
	}

	start := time.Now()
	if err := z.link.Send(ctx, tick, messages); err != nil {
		return err
	}
	if messages, err = z.link.Receive(ctx); err != nil {
		return err
	}
	z.stats.Waited += time.Since(start)

	return z.takeIn(messages, z.side.Receive)
}

// catchUp is the exchange for a tick from before the world's epoch.
func (z *Zone) catchUp(tick uint32) error {
	if !z.side.HasEngine() {
		return border.ErrReplaced
	}
	return z.takeIn(z.link.ReceiveEarlier(tick), func(incoming [][]byte) ([]border.Arrival, *border.Refusal) {
		return z.side.CatchUp(incoming, z.departed, z.options.Game.Leave)
	})
}

// takeIn has the neighbours' messages received, and tells the game who has arrived.
func (z *Zone) takeIn(messages []link.Message, receive func([][]byte) ([]border.Arrival, *border.Refusal)) (err error) {
	incoming := make([][]byte, len(messages))
	for n, m := range messages {
		incoming[n] = m.Data
	}
	arrivals, refusal := receive(incoming)
	if refusal != nil {
		return fmt.Errorf("message %d in the stream of zone %d: %w", messages[refusal.Index].Sequence, z.link.Neighbours[refusal.Index], refusal.Err)
	}
	for n := 0; n < len(arrivals) && err == nil && z.options.Game.Arrive != nil; n++ {
		err = z.options.Game.Arrive(arrivals[n].Actor, arrivals[n].Cargo)
	}
	return err
}
