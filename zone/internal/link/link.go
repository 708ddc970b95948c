// Package link is one zone's use of JetStream: the charter of its world, its lease, its stream, and what it
// reads from those of its neighbours. It knows nothing of what the records hold.
//
// Each zone has a stream that only it writes, with these subjects after throng.WORLD.ZONE:
//
//	holder      a message for each process that has taken the zone on. The last is the fence
//	input       the game's input, for each tick that has any
//	to.N        the message to neighbour N, for each tick
//	checkpoint  the checkpoints
//	departed    who has left the zone between its checkpoint and the start of an epoch
package link

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// Config says which zone of which world a link is for.
type Config struct {
	World      string
	Zone       int
	Neighbours []int
	Lease      time.Duration
	Replicas   int
	// Waiting is told now and then what holds the link up: neighbours, or else a cause.
	Waiting func(zones []int, cause error, since time.Time)
}

// Link is a zone's hold on its world. One goroutine may store a checkpoint while another does the rest.
type Link struct {
	Config
	// Epochs are those of the charter. They must be set before any record is read or written.
	Epochs Epochs

	js jetstream.JetStream
	// alive ends with the cause for which the zone must stop.
	alive context.Context
	stop  context.CancelCauseFunc
	// background is the goroutines that end with alive.
	background sync.WaitGroup

	charter storedCharter
	lease   lease
	stream  jetstream.Stream
	// fence is the sequence of this process's message on the subject holder. fenced lets one write that
	// depends on it be under way at a time, since a replicated stream refuses a second.
	fence  uint64
	fenced sync.Mutex

	peers []*peer
	// inputs are those that were stored before this process took over, by tick. lastInput is the sequence
	// of the last that has been run.
	inputs    map[uint32]record
	lastInput uint64
	// decided is the first tick whose input is still open.
	decided uint32
}

var worldName = regexp.MustCompile(`^[A-Za-z0-9-]{1,64}$`)

// Open makes a link that holds nothing yet. Charter comes next, and then Take.
func Open(ctx context.Context, js jetstream.JetStream, config Config) (*Link, error) {
	if !worldName.MatchString(config.World) {
		return nil, fmt.Errorf("the world is named %q, and a name is from 1 to 64 letters, digits and hyphens", config.World)
	}
	// Asked once, so that a server without JetStream is an error and not a wait.
	if _, err := js.AccountInfo(ctx); errors.Is(err, jetstream.ErrJetStreamNotEnabled) || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
		return nil, err
	}
	return newLink(context.WithoutCancel(ctx), js, config), nil
}

func newLink(parent context.Context, js jetstream.JetStream, config Config) *Link {
	l := &Link{Config: config, js: js}
	l.alive, l.stop = context.WithCancelCause(parent)
	return l
}

// Take waits for the zone's lease, and shuts out whoever held it before. After ErrAmended it holds nothing.
func (l *Link) Take(ctx context.Context) error {
	if err := l.acquire(ctx); err != nil {
		return err
	}
	if err := l.checkCharter(ctx); err != nil {
		l.lease.release()
		return err
	}
	if err := l.raiseFence(ctx); err != nil {
		return err
	}
	l.background.Go(l.keepLease)
	return l.replicate(ctx)
}

// Close ends the link, and gives up the lease so that another process need not wait for it.
func (l *Link) Close() {
	l.stop(errClosed)
	l.background.Wait()
	l.lease.release()
}

// Stopped is why the link has stopped, or nil.
func (l *Link) Stopped() error { return context.Cause(l.alive) }

func (l *Link) subject(zone int, last string) string {
	return "throng." + l.World + "." + strconv.Itoa(zone) + "." + last
}

func (l *Link) route(from, to int) string { return l.subject(from, "to."+strconv.Itoa(to)) }
