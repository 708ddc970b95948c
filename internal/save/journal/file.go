package journal

import (
	"strings"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/save/wire"
)

// Format is the frame of a saved recording. Version 2 adds the rules and the variables of a spawn, and version 3
// numbers of 48 bits.
var Format = wire.Format{Magic: "THRONGre", Version: 3, Name: "recording"}

// Rules numbers the rules by which this build runs a world. Raise it with every release in which the
// same inputs give other results, or in which a config gets another fingerprint, so that older
// recordings are held to neither.
const Rules = 3

// Settings are the options that shape a run, and so are stored with it.
type Settings struct {
	TickRate          float32
	PathBudget        int
	Tags              []string
	Script, HostMoves bool
	// Avoidance is set only with HostMoves.
	Avoidance bool
}

// File is all that a recording stores.
type File struct {
	// Version is that of the format, which the logs are coded in too.
	Version uint32
	// Rules is the number of the rules that the run was made under.
	Rules uint32
	Settings
	// Fingerprint is the config's.
	Fingerprint uint64
	// Labels is what the labels in the logs count into.
	Labels []string
	// Last is the tick that has not been run yet.
	Last  uint32
	Reels []*Reel // oldest first
}

// Reel is a snapshot, taken before the tick First, and the log of the inputs that followed it.
type Reel struct {
	First         uint32
	Keyframe, Log []byte
	Next          *Reel
}

// Size is the memory that the reel holds.
func (r *Reel) Size() int { return cap(r.Keyframe) + cap(r.Log) }

// Append writes the file in its own version, since its logs are not coded anew.
func (f *File) Append(dst []byte) []byte {
	format := Format
	format.Version = f.Version
	return format.Write(dst, f.Code)
}

// Code defines the format.
func (f *File) Code(c *wire.Coder) {
	if c.Reading {
		f.Version, f.Rules = c.Version, 1
	}
	if c.Version >= 2 {
		wire.Int(c, &f.Rules)
		c.Require(f.Rules > 0, "it names no rules")
	}
	f.Settings.code(c)
	wire.Int(c, &f.Fingerprint)
	wire.List(c, &f.Labels, c.String)
	wire.Int(c, &f.Last)
	var before *Reel
	wire.List(c, &f.Reels, func(at **Reel) {
		if c.Reading {
			*at = new(Reel)
			if before != nil {
				before.Next = *at
			}
		}
		this := *at
		wire.Int(c, &this.First)
		c.Bytes(&this.Keyframe)
		c.Bytes(&this.Log)
		c.Require(len(this.Keyframe) > 0 && (before == nil || before.First <= this.First), "its snapshots are missing or out of order")
		before = this
	})
	c.Require(before != nil && before.First <= f.Last && f.Last <= fmath.MaxTicks, "its range of ticks is wrong")
}

func (s *Settings) code(c *wire.Coder) {
	c.Float(&s.TickRate)
	wire.Int(c, &s.PathBudget)
	tags := 0
	wire.List(c, &s.Tags, func(tag *string) {
		c.String(tag)
		// Each ancestor of a tag is a tag too.
		tags += 1 + strings.Count(*tag, ".")
		c.Require(len(*tag) <= 1024 && tags <= 1<<16, "its tags are too long or too many")
	})
	c.Bool(&s.Script)
	s.codeMovement(c)
}

// Who moves the agents. Recordings store these numbers.
const (
	engineMoves uint8 = iota
	hostMoves
	hostMovesWithAvoidance
)

func (s *Settings) codeMovement(c *wire.Coder) {
	movement := engineMoves
	if s.Avoidance {
		movement = hostMovesWithAvoidance
	} else if s.HostMoves {
		movement = hostMoves
	}
	wire.Int(c, &movement)
	c.Require(movement <= hostMovesWithAvoidance, "it does not say who moves the agents")
	s.HostMoves, s.Avoidance = movement != engineMoves, movement == hostMovesWithAvoidance
}
