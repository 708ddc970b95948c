package link

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// patience is how long a link is held up before it says so, and again between two reports.
	patience = time.Second
	// The time allowed for a request doubles from firstTimeout up to lastTimeout, and the pause between two
	// from firstPause up to lastPause.
	firstTimeout, lastTimeout = time.Second, 16 * time.Second
	firstPause, lastPause     = 2 * time.Millisecond, 250 * time.Millisecond
)

var errClosed = errors.New("the zone has been closed")

// The codes with which a replicated stream refuses a write that meets another still under way.
const (
	duplicateUnderWay jetstream.ErrorCode = 10158
	expectedUnderWay  jetstream.ErrorCode = 10164
)

// passing reports whether an error may go away by itself: the server is away, slow or choosing a leader.
func passing(err error) bool {
	if api, ok := errors.AsType[*jetstream.APIError](err); ok {
		return api.Code == http.StatusServiceUnavailable || api.ErrorCode == duplicateUnderWay || api.ErrorCode == expectedUnderWay
	}
	return slices.ContainsFunc([]error{context.DeadlineExceeded, nats.ErrTimeout, nats.ErrNoResponders, nats.ErrReconnectBufExceeded,
		nats.ErrConnectionReconnecting, jetstream.ErrNoStreamResponse}, func(known error) bool { return errors.Is(err, known) })
}

// wrongSequence reports whether the server has refused a write because another came first.
func wrongSequence(err error) bool {
	api, ok := errors.AsType[*jetstream.APIError](err)
	return ok && api.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence
}

// persist makes a request until the server answers it. The request must be safe to repeat.
func (l *Link) persist(ctx context.Context, doing string, request func(context.Context) error) error {
	wait := l.newWait()
	for timeout, pause := firstTimeout, firstPause; ; pause = min(2*pause, lastPause) {
		attempt, cancel := context.WithTimeout(ctx, timeout)
		detach := context.AfterFunc(l.alive, cancel)
		err := request(attempt)
		detach()
		cancel()
		switch {
		case err == nil:
			return nil
		case l.ended(ctx) != nil:
			return l.ended(ctx)
		case !passing(err):
			return fmt.Errorf("%s: %w", doing, err)
		case errors.Is(err, context.DeadlineExceeded):
			timeout = min(2*timeout, lastTimeout)
		}
		wait.report(nil, fmt.Errorf("%s: %w", doing, err))
		if err := l.sleep(ctx, pause); err != nil {
			return err
		}
	}
}

// ended is why the link or the caller has stopped, or nil.
func (l *Link) ended(ctx context.Context) error {
	if err := l.Stopped(); err != nil {
		return err
	}
	return ctx.Err()
}

func (l *Link) sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	case <-l.alive.Done():
	}
	return l.ended(ctx)
}

// wait is one time that a link is held up.
type wait struct {
	link        *Link
	since, told time.Time
}

func (l *Link) newWait() wait {
	now := time.Now()
	return wait{l, now, now}
}

func (w *wait) report(zones []int, cause error) {
	if time.Since(w.told) >= patience {
		w.told = time.Now()
		w.link.Waiting(zones, cause, w.since)
	}
}
