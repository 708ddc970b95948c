package link

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// ErrLeaseLost is the error of a zone that another process has taken over.
var ErrLeaseLost = errors.New("another process has taken the lease")

// ErrLeaseHeld is the cause for which a standby waits.
var ErrLeaseHeld = errors.New("another process holds the lease")

// lease is a key that the server removes unless it is written again in time.
type lease struct {
	bucket      jetstream.KeyValue
	key, holder string
	// revision is that of this process's last write, or 0.
	revision uint64
	// lasts is how long this process counts on a write to hold.
	lasts time.Duration
	// busy keeps a renewal in the background from meeting the raising of the fence.
	busy sync.Mutex
}

// renewals is how many times a lease is written in the time that it lasts.
const renewals = 5

// openLeases readies the zone's lease for a holder whose name begins with a role.
func (l *Link) openLeases(ctx context.Context, role string) (err error) {
	e := &l.lease
	if e.bucket, err = l.bucket(ctx, jetstream.KeyValueConfig{Bucket: "throng_" + l.World + "_leases", TTL: l.Lease}); err != nil {
		return err
	}
	e.key, e.holder = strconv.Itoa(l.Zone), fmt.Sprintf("%s %d, %s", role, os.Getpid(), rand.Text())
	return l.persist(ctx, "reading the length of a lease", func(ctx context.Context) error {
		status, err := e.bucket.Status(ctx)
		if err == nil {
			e.lasts = cmp.Or(status.TTL(), l.Lease)
		}
		return err
	})
}

// setLength gives the world's leases the length that this process asks for, unless one is held. Its holder may
// then be writing it too seldom for that.
func (l *Link) setLength(ctx context.Context) error {
	e := &l.lease
	if e.lasts == l.Lease {
		return nil
	}
	free := false
	err := l.persist(ctx, "listing the leases", func(ctx context.Context) error {
		_, err := e.bucket.Keys(ctx)
		if free = errors.Is(err, jetstream.ErrNoKeysFound); free {
			return nil
		}
		return err
	})
	if err != nil || !free {
		e.lasts = min(e.lasts, l.Lease)
		return err
	}
	e.lasts = l.Lease
	return l.reconfigure(ctx, streamOfBucket(e.bucket), func(config *jetstream.StreamConfig) bool {
		config.MaxAge, config.Duplicates = l.Lease, min(config.Duplicates, l.Lease)
		return true
	})
}

// pollPause is the time between two tries for a lease that is another's.
func (l *Link) pollPause() time.Duration { return min(l.lease.lasts/renewals, lastPause) }

// acquire waits until the lease is this process's.
func (l *Link) acquire(ctx context.Context) error {
	if err := l.openLeases(ctx, "process"); err != nil {
		return err
	}
	if err := l.setLength(ctx); err != nil {
		return err
	}
	for wait := l.newWait(); ; wait.report(nil, ErrLeaseHeld) {
		if err := l.renew(ctx); !errors.Is(err, ErrLeaseLost) {
			return err
		}
		if err := l.sleep(ctx, l.pollPause()); err != nil {
			return err
		}
	}
}

// renew writes the lease, unless it is another's. One that has run out, as when the server was away, is
// taken again if nobody has had the zone meanwhile.
func (l *Link) renew(ctx context.Context) error {
	e := &l.lease
	err := l.persist(ctx, "writing the lease", func(ctx context.Context) error {
		revision, err := e.write(ctx)
		if wrongSequence(err) {
			revision, err = l.reclaim(ctx)
		}
		if err == nil {
			e.revision = revision
		}
		return err
	})
	if errors.Is(err, ErrLeaseLost) {
		e.revision = 0
		return ErrLeaseLost
	}
	return err
}

func (e *lease) write(ctx context.Context) (revision uint64, err error) {
	if e.revision == 0 {
		return e.bucket.Create(ctx, e.key, []byte(e.holder))
	}
	return e.bucket.Update(ctx, e.key, []byte(e.holder), e.revision)
}

// reclaim finds out why a write was refused. An earlier one may have been stored and its answer lost.
func (l *Link) reclaim(ctx context.Context) (revision uint64, err error) {
	e := &l.lease
	entry, err := e.bucket.Get(ctx, e.key)
	switch {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		if err := l.checkFence(ctx); err != nil {
			return 0, err
		}
		e.revision = 0
	case err != nil:
		return 0, err
	case string(entry.Value()) != e.holder:
		return 0, ErrLeaseLost
	default:
		e.revision = entry.Revision()
	}
	if revision, err = e.write(ctx); wrongSequence(err) {
		return 0, fmt.Errorf("it has changed again: %w", jetstream.ErrNoStreamResponse)
	}
	return revision, err
}

func (l *Link) keepLease() {
	for l.sleep(l.alive, l.lease.lasts/renewals) == nil {
		l.lease.busy.Lock()
		if err := l.renew(l.alive); err != nil {
			l.stop(err)
		}
		l.lease.busy.Unlock()
	}
}

const releaseTimeout = 5 * time.Second

// release tries once. If it fails, the lease runs out by itself.
func (e *lease) release() {
	if e.revision == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), releaseTimeout)
	defer cancel()
	if entry, err := e.bucket.Get(ctx, e.key); err == nil && string(entry.Value()) == e.holder {
		_ = e.bucket.Delete(ctx, e.key, jetstream.LastRevision(entry.Revision()))
	}
	e.revision = 0
}

// checkFence is ErrLeaseLost if another process has taken the zone on since this one did.
func (l *Link) checkFence(ctx context.Context) error {
	if l.fence == 0 {
		return nil
	}
	last, err := l.last(ctx, l.subject(l.Zone, "holder"))
	if last != nil && last.Sequence != l.fence {
		return ErrLeaseLost
	}
	return err
}

// raiseFence makes the server refuse the writes of every earlier holder. The lease is written between reading
// the old fence and replacing it, so a process that was frozen here cannot shut out the one that followed it.
func (l *Link) raiseFence(ctx context.Context) (err error) {
	if l.stream, err = l.streamOf(ctx, l.Zone); err != nil {
		return err
	}
	l.lease.busy.Lock()
	defer l.lease.busy.Unlock()
	subject := l.subject(l.Zone, "holder")
	for {
		var old uint64
		last, err := l.last(ctx, subject)
		if err != nil {
			return err
		} else if last != nil {
			old = last.Sequence
		}
		if err := l.renew(ctx); err != nil {
			return err
		}
		err = l.persist(ctx, "taking the zone on", func(ctx context.Context) error {
			ack, err := l.js.Publish(ctx, subject, []byte(l.lease.holder), jetstream.WithExpectLastSequencePerSubject(old))
			if err == nil {
				l.fence = ack.Sequence
			}
			return err
		})
		if !wrongSequence(err) {
			return err
		}
	}
}
