package throng

import (
	"errors"
	"fmt"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/save/wire"
)

var recordingFormat = wire.Format{Magic: "THRONGre", Version: 1, Name: "recording"}

func recordingFault(fault error) error {
	if fault == nil {
		return nil
	}
	return fmt.Errorf("throng: %w", recordingFormat.Corrupt(fault))
}

// Save appends the recording to dst, for OpenRecording. If it has not stopped, its engine must be
// between ticks.
func (r *Recording) Save(dst []byte) ([]byte, error) {
	if r.source != nil {
		if err := r.source.mustRest("save a recording"); err != nil {
			return dst, err
		}
	}
	return recordingFormat.Write(dst, r.code), nil
}

// OpenRecording reads a saved recording, and keeps no hold on data. The config must be the one that it
// was made with. The recording brings its own map, seed, TickRate, PathBudget, Tags, Script and
// HostMoves; the options give the rest, such as Nodes.
func OpenRecording(data []byte, config *defs.Config, options Options) (*Recording, error) {
	r := &Recording{options: options}
	if err := recordingFormat.Read(append([]byte(nil), data...), r.code); err != nil {
		return nil, fmt.Errorf("throng: %w", err)
	}
	r.options.Grid = nil
	e, err := New(config, r.options)
	if err != nil {
		return nil, err
	}
	defer e.Close()
	if r.options, r.config = e.options, e.sim.Config; e.keeper.Fingerprint(r.config) != r.fingerprint {
		return nil, errors.New("throng: the recording was made with another config")
	}
	return r, nil
}

// code defines version 1 of the format.
func (r *Recording) code(c *wire.Coder) {
	o := &r.options
	c.Float(&o.TickRate)
	wire.Int(c, &o.PathBudget)
	tags := 0
	wire.List(c, &o.Tags, func(tag *string) {
		c.String(tag)
		// Each ancestor of a tag is a tag too.
		tags += 1 + strings.Count(*tag, ".")
		c.Require(len(*tag) <= 1024 && tags <= 1<<16, "its tags are too long or too many")
	})
	c.Bool(&o.Script)
	c.Bool(&o.HostMoves)
	wire.Int(c, &r.fingerprint)
	wire.List(c, &r.labels, c.String)
	wire.Int(c, &r.last)
	var before *reel
	wire.List(c, &r.reels, func(at **reel) {
		if c.Reading {
			if *at = new(reel); before != nil {
				before.next = *at
			}
		}
		this := *at
		wire.Int(c, &this.first)
		c.Bytes(&this.keyframe)
		c.Bytes(&this.log)
		c.Require(len(this.keyframe) > 0 && (before == nil || before.first <= this.first), "its snapshots are missing or out of order")
		before = this
	})
	c.Require(before != nil && before.first <= r.last && r.last <= MaxTick+1, "its range of ticks is wrong")
}
