package inspect

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/debug"
)

// reload takes in a config that has been saved, or shows why it cannot.
func (s *session) reload(config *defs.Config, err error) {
	if s.live == nil {
		err = errors.New("a recording keeps the config that it was made with")
	} else if err == nil {
		err = s.switchTo(config)
	}
	s.fault = ""
	if err != nil {
		s.fault = err.Error()
	}
}

func (s *session) switchTo(config *defs.Config) error {
	view := debug.Of(s.live)
	resolved, err := resolve.Config(config, view.GoNodes())
	if err != nil {
		return err
	}
	if reflect.DeepEqual(resolved.Config, view.Config().Config) {
		s.announce("Saved with no change to the rules, so the history is kept")
	} else if err := s.reloadEngine(config); err != nil {
		return err
	}
	s.saved, s.written, s.writtenFor = config, resolved, view.Config()
	s.edition++
	s.unapplied = s.setting.difference(settingOf(resolved, s.options.Restart != nil))
	return nil
}

func (s *session) reloadEngine(config *defs.Config) error {
	if err := s.live.Reload(config); err != nil {
		return err
	}
	s.past = nil // the recording has started afresh
	s.watch.Follow(s.watch.Actor())
	s.announce(fmt.Sprint("Config reloaded on tick ", s.live.Tick(), lostBreaks(s.carryBreaks())))
	return nil
}

func lostBreaks(lost []string) string {
	if len(lost) == 0 {
		return ""
	}
	return ". Breaks dropped, as what they were on has changed: " + strings.Join(lost, "; ")
}

// restart starts the game again with the config last saved.
func (s *session) restart() error {
	if s.options.Restart == nil || s.saved == nil {
		return errors.New("there is no saved config that this game can start again with")
	}
	engine, err := s.options.Restart(s.saved)
	if err != nil {
		return err
	}
	if s.recording != nil {
		s.recording.Stop()
	}
	s.begin(engine)
	return nil
}
