package link

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// ErrRunning says that the charter cannot be changed, because a zone is running under it.
var ErrRunning = errors.New("is running")

// amender begins the name under which a process holds leases in order to change the charter.
const amender = "amending process"

// Amend changes the charter of a world that has stopped. It takes the lease of every zone and shuts out their
// earlier holders, so the streams stand still while draft reads them, through a link for each zone.
//
// The charter is written last, in one write. A process that dies before that leaves the world as it was.
func (l *Link) Amend(ctx context.Context, neighbours [][]int, draft func(zones []*Link) (Charter, error)) error {
	zones := make([]*Link, len(neighbours))
	for n := range zones {
		config := l.Config
		config.Zone, config.Neighbours = n, neighbours[n]
		z := newLink(l.alive, l.js, config)
		defer z.Close()
		zones[n], z.charter = z, l.charter
		if err := z.seize(ctx); err != nil {
			return err
		}
		z.background.Go(z.keepLease)
	}
	for _, z := range zones {
		if err := z.raiseFence(ctx); err != nil {
			return err
		}
	}
	next, err := draft(zones)
	for _, z := range zones {
		// Whoever has taken a zone meanwhile may have changed what was read.
		if err == nil {
			err = z.checkFence(ctx)
		}
	}
	if err != nil {
		return err
	}
	return l.replaceCharter(ctx, next)
}

// seize takes a zone's lease for an amendment. It waits for one whose holder has died or is amending too, and tells
// a holder that runs the zone by its writing the lease again.
func (l *Link) seize(ctx context.Context) error {
	if err := l.openLeases(ctx, amender); err != nil {
		return err
	}
	var firstSeen uint64
	for wait := l.newWait(); ; wait.report(nil, ErrLeaseHeld) {
		err := l.renew(ctx)
		if err == nil {
			return l.checkCharter(ctx)
		} else if !errors.Is(err, ErrLeaseLost) {
			return err
		}
		revision, err := l.runnersRevision(ctx)
		if err == nil {
			err = l.checkCharter(ctx)
		}
		switch {
		case err != nil:
			return err
		case firstSeen == 0:
			firstSeen = revision
		case revision > firstSeen:
			return fmt.Errorf("zone %d %w", l.Zone, ErrRunning)
		}
		if err := l.sleep(ctx, l.pollPause()); err != nil {
			return err
		}
	}
}

// runnersRevision is that of the lease if a process has taken it to run the zone, and else 0.
func (l *Link) runnersRevision(ctx context.Context) (revision uint64, err error) {
	err = l.persist(ctx, "reading the lease", func(ctx context.Context) error {
		entry, err := l.lease.bucket.Get(ctx, l.lease.key)
		if err == nil && !strings.HasPrefix(string(entry.Value()), amender) {
			revision = entry.Revision()
		} else if errors.Is(err, jetstream.ErrKeyNotFound) {
			return nil
		}
		return err
	})
	return revision, err
}
