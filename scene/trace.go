package scene

import (
	"encoding/json"
	"io"
	"strconv"

	"github.com/throng/throng"
)

// line is one line of a trace.
type line struct {
	Tick   uint32  `json:"tick"`
	Actor  string  `json:"actor"`
	Event  string  `json:"event"`
	Name   string  `json:"name"`
	Target string  `json:"target,omitempty"`
	Value  float32 `json:"value,omitempty"`
}

// Trace writes the events of the engine's last step, one JSON object a line.
func Trace(w io.Writer, engine *throng.Engine) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for e := range engine.Events() {
		if err := encoder.Encode(line{e.Tick, Name(engine, e.Actor), e.Kind.String(), e.Name, Name(engine, e.Target), e.Value}); err != nil {
			return err
		}
	}
	return nil
}

// Name is what a trace calls an actor: its name, or # and its spawn number. The null actor is "".
func Name(engine *throng.Engine, a throng.Actor) string {
	if name := engine.Name(a); name != "" || a == 0 {
		return name
	}
	return "#" + strconv.FormatUint(uint64(a), 10)
}
