package explain

import "github.com/throng/throng/internal/engine/program"

// notAsked is shown for what rests on a question that the game was not asked on the tick being replayed.
const notAsked = "not asked"

// unasked counts the questions so far that a recording has had no answer to.
func (a *Agent) unasked() int {
	if tape := a.sim.World.Host.Tape; tape != nil {
		return tape.Unasked
	}
	return 0
}

// firstUnasked is the innermost term, among some readings, that was not asked. It is "" if all were.
func firstUnasked(readings ...Reading) string {
	for _, r := range readings {
		if !r.unasked {
			continue
		}
		if inner := firstUnasked(r.Parts...); inner != "" {
			return inner
		}
		return r.Text
	}
	return ""
}

// markUnasked takes back the verdict of a trial that rests on such a question.
func (t *Trial) markUnasked() {
	term := firstUnasked(t.Tests...)
	if term == "" {
		term = firstUnasked(t.Points)
	}
	t.Refusal, t.Points = notAsked+" on this tick", Reading{}
	if term != "" {
		t.Refusal += ": " + term
	}
}

// unchallenged says why the running behavior goes on, where it is not known how some others would have fared.
func (a *Agent) unchallenged(interruptible bool) string {
	if !interruptible {
		return "it is not interruptible, and nothing of a higher priority is admitted"
	}
	if left := a.left(a.Row.Word(program.Started) + a.Running.Commitment); left > 0 {
		return "it is committed for " + Number(left) + " s more"
	}
	return "nothing that could replace it is admitted"
}
