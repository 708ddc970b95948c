package inspect

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// frame is all that the page shows of one moment. It shares no memory with the session.
type frame struct {
	// Run tells one run from another, and Edition changes whenever the graphs may have.
	Run     string `json:"run"`
	Edition int    `json:"edition"`
	Name    string `json:"name"`
	// Replay is set if what is shown is a recording, and no game.
	Replay bool `json:"replay"`
	// Unapplied is a saved change that only a restart can make, and Restarts is set if the page can ask for one.
	Unapplied string `json:"unapplied"`
	Restarts  bool   `json:"restarts"`

	Tick uint32  `json:"tick"`
	Rate float32 `json:"rate"`
	// Hash is given only while paused, as it reads the whole world.
	Hash     string `json:"hash"`
	First    uint32 `json:"first"`
	Last     uint32 `json:"last"`
	Recorded bool   `json:"recorded"`
	// OlderRules marks a recording that is exact only at its snapshots.
	OlderRules bool    `json:"olderRules"`
	Paused     bool    `json:"paused"`
	Speed      float64 `json:"speed"`

	Breaks     []string         `json:"breaks"`
	NodeBreaks []debug.Bookmark `json:"nodeBreaks"`
	Focus      throng.Actor     `json:"focus"`
	FocusName  string           `json:"focusName"`
	Hit        *hit             `json:"hit"`
	Fault      string           `json:"fault"`
	Notice     string           `json:"notice"`
	// Profile is the time that the game's engine had spent in each step when it reached the tick Stepped.
	Profile []stepTime `json:"profile"`
	Stepped uint32     `json:"stepped"`

	ground
	crowd

	account
	Timeline timeline `json:"timeline"`
}

type stepTime struct {
	Step string        `json:"step"`
	Time time.Duration `json:"ns"`
}

func (s *session) frame(selected throng.Actor, floor int) *frame {
	e := s.shown()
	view := debug.Of(e)
	f := &frame{Tick: e.Tick(), Rate: e.TickRate(), Recorded: s.recording != nil, Paused: s.paused, Speed: s.speed,
		Breaks: slices.AppendSeq([]string{}, maps.Keys(s.breaks)), Focus: s.watch.Focus, Hit: s.hit, Fault: s.fault, Profile: []stepTime{}}
	f.OlderRules = s.recording != nil && s.recording.OlderRules()
	f.Run, f.Edition, f.Name, f.Replay, f.NodeBreaks = s.run, s.edition, s.name(), s.live == nil, s.nodeBreaks()
	f.Unapplied, f.Restarts = s.unapplied, s.options.Restart != nil
	f.First, f.Last = s.span()
	if f.Focus != 0 {
		f.FocusName = view.Label(f.Focus)
	}
	f.ground = s.ground(view, floor)
	f.crowd.gather(view, e.Len(), f.Floor)
	var hash uint64
	if s.paused {
		hash = e.Hash()
		f.Hash = fmt.Sprintf("%016x", hash)
	}
	if time.Now().Before(s.noticeUntil) {
		f.Notice = s.notice
	}
	if s.live != nil {
		f.Stepped = s.live.Tick()
		for _, t := range s.live.Profile() {
			f.Profile = append(f.Profile, stepTime(t))
		}
	}
	f.account = s.account(selected, hash)
	if f.Agent != nil {
		log := &s.log
		if !log.covers(f.Tick) && f.nearby != nil {
			log = f.nearby
		}
		f.Timeline = log.timeline(f.Agent, f.First, f.Last)
	}
	return f
}

// name is what the page calls the config.
func (s *session) name() string {
	origin := s.config().Origin()
	switch {
	case s.options.Name != "" || origin == nil || len(origin.Root.Children) == 0:
		return s.options.Name
	case len(origin.Files) > 1:
		return filepath.Base(filepath.Dir(origin.Files[0]))
	}
	return filepath.Base(origin.Root.Children[0].File)
}

// encode lays a frame out so that the page can read its columns in place. All is little-endian: the
// length of the JSON and the number of bodies, as 32-bit words; the JSON, padded to a word; and then
// the columns of the bodies, in order.
func (f *frame) encode() ([]byte, error) {
	text, err := json.Marshal(f)
	if err != nil {
		return nil, err
	}
	text = append(text, "   "[:-len(text)&3]...)
	out := append(words(make([]byte, 0, 8+len(text)+17*len(f.ids)), len(text), len(f.ids)), text...)
	for _, column := range f.columns() {
		if out, err = binary.Append(out, binary.LittleEndian, column); err != nil {
			return nil, err
		}
	}
	return out, nil
}

func words(dst []byte, a, b int) []byte {
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(dst, uint32(a)), uint32(b))
}
