package throng

import (
	"errors"
	"fmt"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/native"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/internal/space/nav"
)

// ErrDiverged is the error, wrapped, for a replay that does not go as the recorded run did. The usual
// cause is a Go node, or an option such as Sight, that reads what has changed in the game since.
// [Engine.RecordAnswers] prevents that.
var ErrDiverged = errors.New("throng: the replay has diverged from the recording")

// Seek returns an engine that stands just before a tick, with that tick's writes applied, so that Step
// or Perceive runs it exactly as it ran. Stepping it goes on through the recording.
//
// The engine is not the recorded one, and refuses writes; to take over from there, Save it and Restore
// another. It calls the same Go nodes, with [Agent.Replaying] set. The next Seek reuses it, which is
// cheap when that goes a little forward. See [Recording.OlderRules] for a recording of an earlier release.
func (r *Recording) Seek(tick uint32) (*Engine, error) {
	if err := r.maySeek(); err != nil {
		return nil, err
	}
	r.seeking = true
	defer func() { r.seeking = false }()
	if first, last := r.Range(); tick < first || tick > last {
		return nil, fmt.Errorf("throng: tick %d is outside the recording, which has ticks %d to %d", tick, first, last)
	}
	from := r.file.Reels[0]
	for from.Next != nil && from.Next.First <= tick {
		from = from.Next
	}
	if r.player == nil {
		if err := r.makePlayer(); err != nil {
			return nil, err
		}
	}
	p := r.player
	forward := p.reaches(tick, from)
	if forward {
		p.catchUp()
	}
	// A tick that was begun at the end of the recording may have missed writes that came later.
	if !forward || p.fault != nil {
		p.rewind(from)
	}
	for p.fault == nil && p.engine.Tick() < tick {
		p.engine.Step()
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return p.engine, nil
}

// maySeek refuses a Seek during a tick of the recorded engine, or from a callback of either engine.
func (r *Recording) maySeek() error {
	if r.seeking {
		return errors.New("throng: cannot seek from a callback")
	}
	if r.player != nil && r.player.engine.progress == busy {
		r.player = nil // after a panic it would stay busy
		return errors.New("throng: cannot seek from a callback, or just after one has panicked")
	}
	if r.source != nil {
		return r.source.mustRest("seek")
	}
	return nil
}

// player feeds an engine from a recording.
type player struct {
	recording *Recording
	engine    *Engine
	// reel and at are the next entry of the log.
	reel *journal.Reel
	at   int
	// fault is set once the engine has left the recording.
	fault error
	// labels holds the engine's label for each of the recording's.
	labels []int32
}

var errPastEnd = errors.New("throng: the recording ends early")

func (r *Recording) makePlayer() error {
	e, err := newEngine(r.options)
	if err != nil {
		return err
	}
	g, err := grid.New(1, 1)
	if err != nil {
		return err
	}
	r.player = &player{recording: r, engine: e}
	e.tape.Playing = true
	e.player, e.onInput = r.player, func(*journal.Input) {}
	// With the same labels, the ids that the game got from the recorded engine are good in this one.
	r.player.learnLabels()
	e.install(e.blank(r.config, nav.NewGround(g), 0))
	return nil
}

func (p *player) learnLabels() {
	for _, name := range p.recording.file.Labels[len(p.labels):] {
		p.labels = append(p.labels, p.engine.labels.Add(name))
	}
}

// reaches reports whether going forward is the quickest way to a tick of a reel.
func (p *player) reaches(tick uint32, in *journal.Reel) bool {
	e := p.engine
	return p.reel != nil && p.reel.Keyframe != nil && p.fault == nil && e.Tick()+1 >= in.First &&
		(e.Tick() < tick || e.Tick() == tick && e.progress == between)
}

func (p *player) rewind(to *journal.Reel) {
	p.restore(to)
	if p.fault == nil {
		p.engine.progress = between
		p.catchUp()
	}
}

// restore puts the engine at a reel's snapshot, and the player at the start of its log.
func (p *player) restore(to *journal.Reel) {
	p.engine.tape.Load(nil)
	p.reel, p.at, p.fault = to, 0, p.engine.restore(to.Keyframe)
	if p.fault == nil && p.engine.Tick() != to.First {
		p.fault = recordingFault(errors.New("a snapshot is of the wrong tick"))
	}
}

// nextReel goes on to the reel after this one. Under older rules the engine may have strayed, so it
// returns to that reel's snapshot.
func (p *player) nextReel() {
	switch next := p.reel.Next; {
	case !p.recording.OlderRules():
		p.reel, p.at = next, 0
	case next.First != p.engine.Tick():
		p.fault = recordingFault(errors.New("a log does not end at the next snapshot"))
	default:
		p.restore(next)
	}
}

// catchUp ends a tick that the user has begun, or else applies the writes that are new to the log.
func (p *player) catchUp() {
	e := p.engine
	if e.progress == between {
		e.progress = busy
		p.feed()
		e.settle()
		return
	}
	for _, part := range []func(){e.Think, e.Act, e.Commit}[e.progress-perceived:] {
		part()
	}
}

// peek reads the next entry, and says where the one after it starts. It reports false at the end.
func (p *player) peek(in *journal.Input) (next int, ok bool) {
	for p.at >= len(p.reel.Log) {
		if p.reel.Next == nil {
			return 0, false
		}
		p.nextReel()
		if p.fault != nil {
			return 0, false
		}
	}
	c := wire.Reader(p.reel.Log[p.at:], p.recording.file.Version)
	*in, p.engine.stimuli = journal.Input{}, p.engine.stimuli[:0]
	journal.CodeEntry(c, in, &p.engine.stimuli, func(label *int32) {
		wire.Int(c, label)
		c.Require(int(*label) < len(p.labels), "a write has no name")
		if c.Err == nil {
			*label = p.labels[*label]
		}
	})
	p.fault = recordingFault(c.Err)
	return len(p.reel.Log) - len(c.Data), c.Err == nil
}

// feed applies the writes that come before the next tick.
func (p *player) feed() {
	p.learnLabels()
	var in journal.Input
	for p.fault == nil {
		next, ok := p.peek(&in)
		if !ok || in.Op == journal.OpTicked {
			return
		}
		p.at = next
		made := p.engine.replay(&in)
		// Under older rules a write may meet another world, in which a name is still taken, say.
		if !made && !p.recording.OlderRules() {
			p.fault = fmt.Errorf("%w: a write before tick %d cannot be made", ErrDiverged, p.engine.Tick())
		}
	}
}

// ticked compares the tick that has just run with the recorded one.
func (p *player) ticked() {
	if p.fault != nil {
		return
	}
	var in journal.Input
	switch next, ok := p.peek(&in); {
	case p.fault != nil:
	case !ok || in.Op != journal.OpTicked:
		p.fault = errPastEnd
	case !p.recording.OlderRules() && in.Word != p.engine.sim.Sample():
		p.fault = fmt.Errorf("%w, by tick %d", ErrDiverged, p.engine.Tick()-1)
	default:
		p.at = next
		p.engine.tape.Load(nil)
		p.feed()
	}
}

// replay applies a logged input, and reports false for one that the engine could never have accepted.
func (e *Engine) replay(in *journal.Input) bool {
	in.NameTeams(&e.labels)
	s, name, v := e.sim, e.labels.List[in.Label], e.ids.vars.at(in.Label)
	sound := in.Op <= journal.OpImport
	switch in.Op {
	case journal.OpSpawn:
		_, err := e.create((*Spawn)(&in.Bulk.Spawn), in.Bulk.Points)
		return err == nil
	case journal.OpImport:
		_, err := e.receive(in.Bulk.Agent, in.At)
		return err == nil
	case journal.OpAnswers:
		return e.tape.Load(in.Bulk.Answers)
	case journal.OpTeleport, journal.OpDoor:
		sound = true
	case journal.OpRadius:
		sound = state.IsRadius(in.At.X)
	case journal.OpStance:
		sound = in.At.X >= 0 && in.At.X <= float32(defs.StanceAlly)
	case journal.OpStat:
		sound = e.ids.stats.at(in.Label) != nil
	case journal.OpTag:
		sound = e.ids.tags.at(in.Label) != nil
	case journal.OpStatus:
		sound = s.Program.Statuses.Get(name) != nil
	case journal.OpModifier:
		sound = s.Program.Modifiers.Get(name) != nil
	case journal.OpVar, journal.OpTeamVar:
		sound = native.Fits(v, in.Value)
	case journal.OpRoute, journal.OpTeamRoute:
		sound = v != nil && v.Type == defs.RouteVar
	case journal.OpForceBehavior:
		r, alive := s.World.Find(in.Actor)
		sound = !alive || s.Brain(r) != nil && s.Brain(r).Entry(name) != nil
	case journal.OpFrame:
		sound = in.At.X == move.MidFrame || in.At.X > 1
	case journal.OpLink:
		sound = in.Word <= uint32(move.OpenLink)
	case journal.OpTile:
		sound = s.World.OnMap(in.At) == in.At
	}
	if sound {
		e.apply(in)
	}
	return sound
}
