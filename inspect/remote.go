package inspect

import (
	"github.com/throng/throng"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/remote"
)

func init() {
	remote.Of = func(inspector any) remote.Inspector { return remoteSession{&inspector.(*Inspector).session} }
}

type remoteSession struct{ *session }

func (s remoteSession) Shown() *throng.Engine { return s.shown() }
func (s remoteSession) Tick(step func())      { s.tick(step) }

func (s remoteSession) Relocate(config *resolve.Resolved) { s.relocate(config) }

func (s remoteSession) Adopt(other remote.Inspector) {
	run := other.(remoteSession)
	s.stopRecording()
	s.begin(run.live)
	s.stopRecording()
	s.recording, s.log = run.recording, run.log
}

func (s *session) stopRecording() {
	if s.recording != nil {
		s.recording.Stop()
	}
}
