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
		s.fault, s.notice = err.Error(), ""
	}
}

func (s *session) switchTo(config *defs.Config) error {
	view := debug.Of(s.live)
	resolved, err := resolve.Config(config, view.GoNodes())
	if err != nil {
		return err
	}
	// A game that began with a scene's map unreadable has a map of its own.
	next := settingOf(resolved, s.options.Restart != nil)
	if next.mapFault != nil && s.setting.mapFault == nil {
		return next.mapFault
	}
	unapplied := s.setting.difference(next)
	if !reflect.DeepEqual(resolved.Config, view.Config().Config) {
		if err := s.reloadEngine(config); err != nil {
			return err
		}
	} else if s.notice = ""; unapplied == "" {
		s.announce("Saved with no change to the rules, so the history is kept")
	}
	s.saved, s.unapplied = config, unapplied
	s.relocate(resolved)
	return nil
}

// relocate takes the places of the running config's parts from one that has the same rules.
func (s *session) relocate(config *resolve.Resolved) {
	s.written, s.writtenFor = config, debug.Of(s.live).Config()
	s.edition++
}

func (s *session) reloadEngine(config *defs.Config) error {
	if err := s.live.Reload(config); err != nil {
		return err
	}
	s.past = nil // the recording has started afresh
	s.watch.Follow(s.watch.Actor())
	s.announce(fmt.Sprint("Config reloaded on tick ", s.live.Tick(), s.applyStatChanges(), lostBreaks(s.carryBreaks())))
	return nil
}

func (s *session) applyStatChanges() (notice string) {
	if len(s.live.StatChanges()) == 0 {
		return ""
	}
	return fmt.Sprint(". Stats of living actors that had the old value and now have the new: ", s.live.ApplyStatChanges())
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
		// It is a fault of the config, so it stands until the next save.
		s.fault, s.unapplied = err.Error(), ""
		return nil
	}
	s.stopRecording()
	s.fault = ""
	s.begin(engine)
	return nil
}
